use mancala_engine::{BySide, Moves, Position, Seeds, Side};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Code, GameResult, Pace, Phase};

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
///
/// An older relay gives only the first four fields, as does any for a room that it cannot read.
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
    /// The room's pace.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// As [`RoomView::game`](crate::RoomView::game).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<u32>,
    /// The seeds in each pit at this game's start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seeds: Option<Seeds>,
    /// The side that opens this game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Side>,
    /// Every sowing of this game so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Moves>,
    /// As [`RoomExtras::start`](crate::RoomExtras::start).
    #[serde(default, deserialize_with = "if_known")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// Where the moves lead. `None` too if its rules are not known to this version.
    #[serde(default, deserialize_with = "if_known")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// How this game ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
    /// As [`RoomExtras::ended`](crate::RoomExtras::ended).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<u64>,
    /// As [`RoomExtras::is_match`](crate::RoomExtras::is_match).
    #[serde(default, rename = "match", skip_serializing_if = "std::ops::Not::not")]
    pub is_match: bool,
    /// In a match, the games of it that each side has won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<BySide<u32>>,
    /// The players' names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<BySide<Option<String>>>,
    /// Whether anyone holds the guest's seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<bool>,
    /// The sides that have asked for another game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rematch: Vec<Side>,
    /// Whether this seat gets turn alerts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alerts: bool,
}

/// One room with a newer relay's rules must not cost a player the whole list.
fn if_known<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Position>, D::Error> {
    Ok(Option::<String>::deserialize(field)?.and_then(|text| text.parse().ok()))
}

impl SeatSummary {
    /// The seat `side` in the room `code`.
    pub fn new(code: Code, side: Side, phase: Phase, turn: Option<Side>) -> Self {
        Self {
            code,
            side,
            phase,
            turn,
            pace: None,
            game: None,
            seeds: None,
            first: None,
            moves: None,
            start: None,
            position: None,
            result: None,
            ended: None,
            is_match: false,
            score: None,
            names: None,
            guest: None,
            rematch: Vec::new(),
            alerts: false,
        }
    }
}
