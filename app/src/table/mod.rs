//! The screen around a board that is played on: games, lessons, puzzles and reviews all use it.

mod animator;
mod celebration;
mod input;
mod narrator;
mod screen;
mod set_up;
mod settings;
mod status;

pub use animator::Animator;
pub use screen::Table;
pub use set_up::{SetUpDialog, level_choice, seeds_choice};
pub use settings::{key_list, name_field, toggle};
