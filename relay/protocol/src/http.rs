use mancala_engine::{Seeds, Side};
use serde::{Deserialize, Serialize};

use crate::{Code, Phase};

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
