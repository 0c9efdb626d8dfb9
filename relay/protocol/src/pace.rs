use mancala_engine::{Position, Seeds};
use serde::{Deserialize, Serialize};

use crate::{Code, NewRoom};

/// Whether a room's players are meant to be there at the same time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pace {
    /// They meet in a lobby, and the host starts the game.
    #[default]
    Live,
    /// The game is on as soon as the room is made, and each moves when they can.
    Slow,
    /// A pace from a newer relay.
    #[serde(other)]
    Unknown,
}

/// A [`NewRoom`] with the choices that an older relay ignores.
///
/// It has no `Debug`, so that the token cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomOrder {
    /// As [`NewRoom::token`].
    pub token: String,
    /// As [`NewRoom::seeds`].
    #[serde(default)]
    pub seeds: Seeds,
    /// As [`NewRoom::name`].
    pub name: Option<String>,
    /// Live if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
}

impl RoomOrder {
    /// Asks for `room`, at `pace`.
    pub fn new(room: NewRoom, pace: Option<Pace>) -> Self {
        let NewRoom { token, seeds, name } = room;
        Self {
            token,
            seeds,
            name,
            pace,
        }
    }
}

/// The answer to a [`RoomOrder`]. It repeats the choices that the relay understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomReceipt {
    /// The new room's code.
    pub code: Code,
    /// `None` if no pace was asked for, or the relay is too old to know of any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
}

impl RoomReceipt {
    /// The room `code` was made, at `pace`.
    pub fn new(code: Code, pace: Option<Pace>) -> Self {
        Self { code, pace }
    }
}

/// What a room message may hold beside a [`RoomView`](crate::RoomView). Read both from one text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomExtras {
    /// The game's rules, in a room that needs protocol 2: `kalah`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// The pace, in a room that needs protocol 2. Any other is live.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// The position from which this game began, in a room that needs protocol 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// When this game ended, in milliseconds since 1970 by the relay's clock, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<u64>,
    /// Whether this socket's seat gets turn alerts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub alerts: bool,
}
