//! The one board. It draws a scene, and reports which pit was chosen.

mod avatar;
mod carving;
mod controls;
mod frame;
mod marks;
mod pits;
mod seeds;
mod state;
mod thumbnail;

pub use avatar::avatar;
pub use frame::{Board, Picture};
pub use pits::{Pits, move_focus};
pub use state::BoardState;
pub use thumbnail::thumbnail;
