use mancala_engine::{Position, Rules};
use serde::{Deserialize, Serialize};

use crate::Pace;

/// What a room message may hold beside a [`RoomView`](crate::RoomView). Read both from one text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomExtras {
    /// The game's rules, in a room that needs protocol 2. Any other plays Kalah.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// The pace, in a room that needs protocol 2. Any other is live.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// The position from which this game began, in a room that needs protocol 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// Whether the relay dealt that position as a fair start.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fair: bool,
    /// Whether the games are played as matches of [`MATCH_GAMES`](crate::MATCH_GAMES). If so,
    /// [`RoomView::score`](crate::RoomView::score) counts the wins of the present match alone.
    #[serde(rename = "match", skip_serializing_if = "std::ops::Not::not")]
    pub is_match: bool,
    /// When this game ended, in milliseconds since 1970 by the relay's clock, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<u64>,
    /// Whether this socket's seat gets turn alerts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub alerts: bool,
}
