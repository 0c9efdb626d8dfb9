//! Puzzles: the sets, the daily one, and a player's own mistakes.

mod daily;
mod drill;
mod list;
mod mistakes;
mod result;
mod retry;
mod sets;
mod solve;

pub use daily::daily_puzzle;
use drill::DrillTable;
pub use list::puzzles;
use mancala_engine::Puzzle;
pub use mistakes::mistakes;
pub use retry::{remember_mistakes, retry};
pub use solve::puzzle;

fn href(puzzle: &Puzzle) -> String {
    format!("puzzles/{}", puzzle.id)
}
