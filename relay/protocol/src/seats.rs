use mancala_engine::Side;
use serde::{Deserialize, Serialize};

use crate::{Code, Phase};

/// The most codes in one [`SeatsQuery`].
pub const MAX_SEAT_CODES: usize = 50;

/// The body of `POST /api/v1/seats`, which asks in which of some rooms a token has a seat.
///
/// It has no `Debug`, so that the token cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatsQuery {
    /// The player's secret UUID.
    pub token: String,
    /// The rooms to look in: at most [`MAX_SEAT_CODES`].
    pub codes: Vec<Code>,
}

impl SeatsQuery {
    /// Asks for the seats of `token` in the rooms `codes`.
    pub fn new(token: impl Into<String>, codes: Vec<Code>) -> Self {
        Self {
            token: token.into(),
            codes,
        }
    }
}

/// The answer to a [`SeatsQuery`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seats {
    /// Those of the rooms in which the token has a seat.
    pub rooms: Vec<SeatSummary>,
}

impl Seats {
    /// An answer that lists `rooms`.
    pub fn new(rooms: Vec<SeatSummary>) -> Self {
        Self { rooms }
    }
}

/// A seat in a room, and how the game there stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatSummary {
    /// The room's code.
    pub code: Code,
    /// The side that the token plays.
    pub side: Side,
    /// Whether the game is yet to start, in play or over.
    pub phase: Phase,
    /// The side to move, while a game is being played.
    pub turn: Option<Side>,
}

impl SeatSummary {
    /// The seat `side` in the room `code`.
    pub fn new(code: Code, side: Side, phase: Phase, turn: Option<Side>) -> Self {
        Self {
            code,
            side,
            phase,
            turn,
        }
    }
}
