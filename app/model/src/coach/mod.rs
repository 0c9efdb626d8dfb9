//! The app's side of teaching: lessons, puzzles, and a reader's way through a review.

mod cursor;
mod drill;
mod lessons;
mod mistakes;
mod puzzles;
mod takeaway;

pub use cursor::{Cursor, turning_point};
pub use drill::{Attempt, Drill};
pub use lessons::{BASICS, LESSONS, Lesson, LessonState};
pub use mistakes::{own_mistake, own_mistakes};
pub use puzzles::{daily_puzzle, first_unsolved, puzzle_after};
pub use takeaway::Feat;
