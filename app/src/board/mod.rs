//! The one board. It draws a scene, and reports which pit was chosen.

mod carving;
mod controls;
mod frame;
mod pits;
mod seeds;
mod state;

pub use frame::{Board, Picture};
pub use pits::{Pits, move_focus};
pub use state::BoardState;
