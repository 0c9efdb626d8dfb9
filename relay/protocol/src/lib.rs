//! What the app and the relay say to each other. `docs/protocol.md` is the reference.

mod code;
mod http;
mod message;
mod refusal;
mod room;

pub use code::{BadCode, Code};
pub use http::{NewRoom, RoomMade, RoomSummary};
pub use message::{ClientMessage, Reaction, ServerMessage};
pub use refusal::{Refusal, RefusalCode};
pub use room::{Claim, Ending, GameResult, Phase, Player, Role, RoomView};

/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 40;
