use mancala_engine::{Seeds, Side};
use serde::{Deserialize, Serialize};

use crate::{Code, Phase};

/// The body of `POST /api/v1/rooms`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    pub token: String,
    #[serde(default)]
    pub seeds: Seeds,
    pub name: Option<String>,
}

/// The answer to [`NewRoom`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomMade {
    pub code: Code,
}

/// The answer to `GET /api/v1/rooms/{code}`, which looks without taking a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSummary {
    pub phase: Phase,
    /// The side to move, while a game is being played.
    pub turn: Option<Side>,
}
