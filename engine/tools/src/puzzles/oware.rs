//! Oware's puzzles: a win in two, three or four moves, which only one pit begins.

use mancala_engine::internal::quickest_win;
use mancala_engine::{Difficulty, Pit, Position, Reason, Side, Theme};

use super::ENDGAME_SEEDS;

/// With so many left, it takes a capture to win this soon.
const BUSY_SEEDS: u8 = 16;
/// A rival with fewer makes it look like no contest.
const LEAST_RIVALS_STORE: u8 = 9;

pub fn puzzle(position: &Position) -> Option<(Pit, Theme, Difficulty)> {
    if position.store(Side::North) < LEAST_RIVALS_STORE {
        return None;
    }
    let moves = quickest_win(position, 8)?.div_ceil(2);
    let difficulty = *Difficulty::ALL.get(usize::from(moves).checked_sub(2)?)?;
    let wins = |pit: &Pit| {
        let after = position.after(*pit);
        after.is_ok_and(|it| quickest_win(&it, 2 * moves - 1).is_some())
    };
    let [answer] = position.legal_pits().filter(wins).collect::<Vec<_>>()[..] else {
        return None;
    };
    let theme = match (Reason::of(position, answer)?, position.seeds_in_pits()) {
        (Reason::Saves { .. }, _) => Theme::Defence,
        (_, ..=ENDGAME_SEEDS) => Theme::Endgame,
        (_, BUSY_SEEDS..) => Theme::Capture,
        _ => return None,
    };
    Some((answer, theme, difficulty))
}
