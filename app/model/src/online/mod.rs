//! Online play, short of the socket.

mod client;
mod incoming;
mod listing;
mod lookups;
pub mod retry;
mod room;
mod shortlist;

pub use client::{Response, RoomClient, Screen};
pub use incoming::Incoming;
pub use listing::RoomStatus;
pub use lookups::{WrongCode, is_this_computer_only};
pub use room::{Action, RoomState};
pub use shortlist::{Listed, Shortlist};
