//! Online play, short of the socket.

pub mod alerts;
mod client;
pub mod delivery;
pub mod hand_over;
mod incoming;
mod listing;
mod lookups;
mod order;
pub mod retry;
mod room;
mod shortlist;
pub mod watching;

pub use client::{Response, RoomClient, Screen, SeatChange, SeatLoss};
pub use incoming::Incoming;
pub use listing::{ListedRoom, Reach, RoomStatus, Survey};
pub use lookups::{WrongCode, is_this_computer_only};
pub use order::{Ignored, ignored, order};
pub use room::{Action, RoomState, SeatOffer, Unseated};
pub use shortlist::{Listed, Shortlist};
