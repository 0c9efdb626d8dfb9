use mancala_engine::Position;
use mancala_engine::internal::perft;

use crate::error::BadCase;

pub const MAX_DEPTH: u32 = 1000;

pub fn answer(position: Position, depth: &str) -> Result<String, BadCase> {
    match depth.trim().parse() {
        Ok(depth @ ..=MAX_DEPTH) => Ok(perft(position, depth).to_string()),
        _ => Err(BadCase::Depth(depth.into())),
    }
}
