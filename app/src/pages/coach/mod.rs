//! The pages that teach.

mod drill;
mod graph;
mod lesson;
mod moves;
mod puzzles;
mod reader;
mod retry;
mod review;
mod review_panel;
mod summary;

pub use lesson::lesson;
pub use puzzles::{daily_puzzle, puzzle, puzzles};
pub use review::review;
