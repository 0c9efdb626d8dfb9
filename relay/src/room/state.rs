//! What a room holds.

use mancala_engine::{BySide, Game, Seeds, Side};
use mancala_protocol::Pace;
use mancala_push::Subscription;
use serde::{Deserialize, Serialize};

use super::pass::Pass;
use super::visitor::{DisplayName, TokenHash};
use crate::clock::Time;

pub const HOST: Side = Side::South;
pub const GUEST: Side = Side::North;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// The least protocol with which a client shows this room rightly.
    pub(super) protocol: u32,
    pub(super) pace: Pace,
    pub(super) is_match: bool,
    /// Counts changes, from 1.
    pub(super) version: u64,
    pub(super) used_at: Time,
    pub(super) seats: BySide<Option<Seat>>,
    /// Those who are passed over for the guest's seat, for as long as that can pass on.
    pub(super) unseated: Vec<Unseated>,
    /// Since when the guest has been away, for as long as their seat can pass on.
    pub(super) guest_left_at: Option<Time>,
    pub(super) claim: Option<PendingClaim>,
    /// As was asked for. The rules, the opener and a fair start are in the game's start.
    pub(super) seeds: Seeds,
    /// Counts games, from 1.
    pub(super) game_number: u32,
    pub(super) game: Game,
    pub(super) phase: RoomPhase,
    /// In a room that plays matches, the wins of the present one.
    pub(super) score: BySide<u32>,
}

/// The phase, with what only a finished game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomPhase {
    Lobby,
    Playing,
    Over {
        resigned: Option<Side>,
        /// The side that is waiting for the other to want a rematch too.
        rematch: Option<Side>,
        /// Not known if an older relay saved the room last.
        ended: Option<Time>,
    },
}

/// A watcher's request for the seat of a player who is away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingClaim {
    pub id: u64,
    pub side: Side,
    #[serde(rename = "key")]
    pub token_hash: TokenHash,
}

/// A player, with the secrets that go when they do. Few seats have any, so they are boxed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    #[serde(rename = "key")]
    pub token_hash: TokenHash,
    pub name: Option<DisplayName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subscription: Option<Box<Subscription>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass: Option<Box<Pass>>,
}

impl Seat {
    pub const fn new(token_hash: TokenHash, name: Option<DisplayName>) -> Self {
        Self {
            token_hash,
            name,
            subscription: None,
            pass: None,
        }
    }
}

/// Someone who gave up a seat, or was asked to, and so must not drift back into one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unseated {
    #[serde(rename = "key")]
    pub token_hash: TokenHash,
    /// False for a player's old device, which would take their friend's seat on reconnecting.
    pub may_rejoin: bool,
}
