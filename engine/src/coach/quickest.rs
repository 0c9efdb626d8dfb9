//! The plain search behind Oware's puzzles, which ask for a win in so many moves.

use crate::{Position, Side};

/// The fewest sowings, by both sides, within which South can force a win, if `most` are enough.
///
/// It does not see repetitions, which take at least twelve sowings, one from each pit.
pub fn quickest_win(position: &Position, most: u8) -> Option<u8> {
    (0..=most).find(|&sowings| wins_within(position, sowings))
}

fn wins_within(position: &Position, sowings: u8) -> bool {
    let wins = |pit| {
        position
            .after(pit)
            .is_ok_and(|it| wins_within(&it, sowings - 1))
    };
    match position.to_move() {
        None => position.winner() == Some(Side::South),
        _ if sowings == 0 => false,
        Some(Side::South) => position.legal_pits().any(wins),
        Some(Side::North) => position.legal_pits().all(wins),
    }
}
