//! How a game ended. The protocol's [`GameResult`] says it everywhere: in rooms, saves and links.

use mancala_engine::{Position, Side};
pub use mancala_protocol::{Ending, GameResult};

/// The result that was `declared`, by a resignation or by the relay, or else the board's own.
pub fn of(position: &Position, declared: Option<GameResult>) -> Option<GameResult> {
    declared.or(position.is_over().then(|| GameResult {
        winner: position.winner(),
        reason: Ending::Seeds,
    }))
}

pub fn resignation(loser: Side) -> GameResult {
    GameResult {
        winner: Some(loser.rival()),
        reason: Ending::Resigned,
    }
}

/// An ending of which only the winner is known.
pub fn plain(winner: Option<Side>) -> GameResult {
    GameResult {
        winner,
        reason: Ending::Unknown,
    }
}

/// `result`, unless `position` shows it already. It is all that a save or a link has to add.
pub fn beyond_board(position: &Position, result: Option<GameResult>) -> Option<GameResult> {
    result.filter(|&result| of(position, None) != Some(result))
}

/// The side that gave up, if one did.
pub fn resigner(result: GameResult) -> Option<Side> {
    let winner = result.winner.filter(|_| result.reason == Ending::Resigned);
    winner.map(Side::rival)
}
