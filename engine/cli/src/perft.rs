use mancala_engine::Position;

use crate::error::BadCase;

pub const MAX_DEPTH: u32 = 1000;

pub fn answer(position: Position, depth: &str) -> Result<String, BadCase> {
    match depth.trim().parse() {
        Ok(depth @ ..=MAX_DEPTH) => Ok(count(position, depth).to_string()),
        _ => Err(BadCase::Depth(depth.into())),
    }
}

fn count(position: Position, depth: u32) -> u64 {
    let pits = position.legal_pits();
    match depth {
        0 => 1,
        1 => pits.count() as u64,
        _ => pits
            .flat_map(|pit| position.after(pit))
            .map(|after| count(after, depth - 1))
            .sum(),
    }
}
