use mancala_engine::{Rules, Seeds};
use serde::{Deserialize, Deserializer, Serialize, de};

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
    /// Kalah if left out.
    #[serde(default, deserialize_with = "named_rules")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// Whether the relay is to deal a fair start, in place of [`Self::seeds`] in each pit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fair: Option<bool>,
    /// Whether to play Mangala's matches of [`MATCH_GAMES`](crate::MATCH_GAMES).
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub is_match: Option<bool>,
}

/// The error quotes the name, cut short enough to leave room for the list of right ones.
fn named_rules<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Rules>, D::Error> {
    let read = |name: String| {
        let explain = |why| de::Error::custom(format_args!("\"{name:.40}\" is unknown: {why}"));
        name.parse().map_err(explain)
    };
    Option::deserialize(field)?.map(read).transpose()
}

impl RoomOrder {
    /// Asks for `room`, at `pace`, for single games of Kalah from the usual start.
    pub fn new(room: NewRoom, pace: Option<Pace>) -> Self {
        let NewRoom { token, seeds, name } = room;
        Self {
            token,
            seeds,
            name,
            pace,
            rules: None,
            fair: None,
            is_match: None,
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
    /// Likewise for [`RoomOrder::rules`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// Likewise for [`RoomOrder::fair`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fair: Option<bool>,
    /// Likewise for [`RoomOrder::is_match`].
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub is_match: Option<bool>,
}

impl RoomReceipt {
    /// The room `code` was made, with all that `order` asked for.
    pub fn new(code: Code, order: &RoomOrder) -> Self {
        Self {
            code,
            pace: order.pace,
            rules: order.rules,
            fair: order.fair,
            is_match: order.is_match,
        }
    }
}
