//! Online play, short of the socket.

pub mod alerts;
mod client;
pub mod delivery;
mod incoming;
mod listing;
mod lookups;
pub mod retry;
mod room;
mod shortlist;
pub mod watching;

pub use client::{Response, RoomClient, Screen};
pub use incoming::Incoming;
pub use listing::{ListedRoom, Reach, RoomStatus, Survey};
pub use lookups::{WrongCode, is_this_computer_only};
pub use room::{Action, RoomState};
pub use shortlist::{Listed, Shortlist};
