//! What the app and the relay say to each other. `docs/protocol.md` is the reference.
//!
//! A client posts a [`NewRoom`] and gets a [`Code`]. On that room's socket it sends
//! [`ClientMessage`]s and reads [`ServerMessage`]s, most of which are a whole [`RoomView`].

#![deny(missing_docs)]

mod alert;
mod code;
mod detail;
mod extras;
mod http;
mod message;
mod order;
mod pass;
mod refusal;
mod room;
mod seats;

pub use alert::{Alert, AlertEvent, Outcome, PushKey, Subscription, SubscriptionKeys};
pub use code::{BadCode, Code};
pub use detail::Detail;
pub use extras::RoomExtras;
pub use http::{CommandRequest, NewRoom, RoomMade, RoomSummary};
pub use message::{ClientMessage, Reaction, ServerMessage};
pub use order::{Pace, RoomOrder, RoomReceipt};
pub use pass::{PASS_DIGITS, Pass, SeatRequest};
pub use refusal::{DetailedRefusal, Refusal, RefusalCode};
pub use room::{Claim, Ending, GameResult, Phase, Player, Role, RoomView};
pub use seats::{MAX_SEAT_CODES, SeatSummary, Seats, SeatsQuery};

/// The version of the protocol that this crate describes. A client that names none speaks 1.
pub const PROTOCOL: u32 = 2;

/// The games in a match, of which a draw is worth half to each side.
pub const MATCH_GAMES: u32 = 5;

/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 40;
