//! The pages that teach.

mod drill;
mod graph;
mod lesson;
mod puzzles;
mod retry;
mod review;
mod review_panel;
mod walk;

pub use lesson::lesson;
pub use puzzles::{daily_puzzle, puzzle, puzzles};
pub use review::review;
