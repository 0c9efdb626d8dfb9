//! One function for each route.

mod coach;
mod help;
mod history;
mod home;
mod local;
mod lost;
mod online;
mod room;

pub use coach::{daily_puzzle, lesson, puzzle, puzzles, review};
pub use help::help;
pub use history::history;
pub use home::home;
pub use local::local;
pub use lost::{bad_link, not_found};
pub use online::online;
pub use room::room;
