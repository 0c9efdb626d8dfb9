//! The pages that teach.

mod drill;
mod lesson;
mod puzzles;
mod retry;

pub use lesson::lesson;
pub use puzzles::{daily_puzzle, puzzle, puzzles};
pub use retry::{remember_mistakes, retry};
