//! Reasons for hints, the review's bookkeeping and the puzzles. Nothing here searches, so a
//! page can use it without linking the solver.

mod puzzle;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod verdict;

pub use puzzle::{Difficulty, Puzzle, Theme};
pub use reason::{Hint, Reason};
pub use review::{Answer, Question, Review};
pub use verdict::{Grade, Verdict};
