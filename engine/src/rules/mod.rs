//! The rules, one noun a file.

mod fair;
mod game;
mod games;
mod hand;
mod hollow;
mod moves;
mod notation;
mod pit;
mod position;
mod settings;
mod side;
mod sowing;
mod step;

pub use game::{BadGame, Game, perft};
pub use games::{BadRules, Rules};
pub use hollow::Hollow;
pub use moves::{BadMoves, Moves};
pub use notation::BadPosition;
pub use pit::Pit;
pub use position::Position;
pub use settings::{BadSeeds, Seeds, Settings, WrongSeeds};
pub use side::{BySide, Side};
pub use sowing::{IllegalMove, Sowing};
pub use step::{Finish, Step};
