//! The rules, one noun a file.

mod game;
mod hollow;
mod moves;
mod notation;
mod pit;
mod position;
mod settings;
mod side;
mod sowing;

pub use game::{BadGame, Game};
pub use hollow::Hollow;
pub use moves::{BadMoves, Moves};
pub use notation::BadPosition;
pub use pit::Pit;
pub use position::Position;
pub use settings::{BadSeeds, Seeds, Settings};
pub use side::{BySide, Side};
pub use sowing::{IllegalMove, Sowing, Step};
