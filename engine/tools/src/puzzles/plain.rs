//! A look ahead by the plain rules, for any game. South is to move at the root.

use mancala_engine::{Pit, Position, Side};

fn children(position: &Position) -> impl Iterator<Item = (Pit, Position)> {
    let child = |pit| Some((pit, position.after(pit).ok()?));
    position.legal_pits().filter_map(child)
}

fn margin(position: &Position, depth: u8) -> i8 {
    let margins = children(position).map(|(_, after)| margin(&after, depth - 1));
    let best = match position.to_move().filter(|_| depth > 0) {
        Some(Side::South) => margins.max(),
        Some(Side::North) => margins.min(),
        None => None,
    };
    best.unwrap_or(position.margin(Side::South))
}

/// The pits that leave the stores best after `depth` sowings.
pub fn best_pits(position: &Position, depth: u8) -> Vec<Pit> {
    let rate = |(pit, after)| (pit, margin(&after, depth - 1));
    let rated: Vec<_> = children(position).map(rate).collect();
    let most = rated.iter().map(|&(_, margin)| margin).max();
    let best = rated.iter().filter(|(_, margin)| Some(*margin) == most);
    best.map(|&(pit, _)| pit).collect()
}
