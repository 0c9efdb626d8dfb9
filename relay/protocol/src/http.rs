use mancala_engine::{Seeds, Side};
use serde::{Deserialize, Serialize};

use crate::{ClientMessage, Code, Phase};

/// The body of `POST /api/v1/rooms`.
///
/// It has no `Debug`, so that the token cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    /// The maker's secret UUID. Its owner is the host, and sits south.
    pub token: String,
    /// The seeds in each pit at the start of each game: 4 if left out.
    #[serde(default)]
    pub seeds: Seeds,
    /// The host's name, of at most [`MAX_NAME_CHARS`](crate::MAX_NAME_CHARS) characters.
    pub name: Option<String>,
}

/// The answer to [`NewRoom`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomMade {
    /// The new room's code.
    pub code: Code,
}

/// The answer to `GET /api/v1/rooms/{code}`, which looks without taking a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSummary {
    /// Whether the game is yet to start, in play or over.
    pub phase: Phase,
    /// The side to move, while a game is being played.
    pub turn: Option<Side>,
}

/// The body of `POST /api/v1/rooms/{code}/commands`, which acts without a socket.
///
/// It has no `Debug`, so that the token cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CommandRequest {
    /// The secret UUID of one of the room's players.
    pub token: String,
    /// A `sow`, `resign`, `rematch` or `notify`.
    pub command: ClientMessage,
}

impl CommandRequest {
    /// `command`, from the owner of `token`.
    pub fn new(token: impl Into<String>, command: ClientMessage) -> Self {
        Self {
            token: token.into(),
            command,
        }
    }
}
