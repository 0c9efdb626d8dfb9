//! What a room holds.

use mancala_engine::{BySide, Game, Settings, Side};
use serde::{Deserialize, Serialize};

use super::visitor::{TokenHash, Visitor};
use crate::clock::Time;

pub const HOST: Side = Side::South;
pub const GUEST: Side = Side::North;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// The least protocol with which a client shows this room rightly.
    pub(super) protocol: u32,
    /// Counts changes, from 1.
    pub(super) version: u64,
    pub(super) used_at: Time,
    pub(super) seats: BySide<Option<Visitor>>,
    /// Since when the guest has been away from the lobby.
    pub(super) guest_left_at: Option<Time>,
    pub(super) claim: Option<PendingClaim>,
    pub(super) settings: Settings,
    /// Counts games, from 1.
    pub(super) game_number: u32,
    pub(super) game: Game,
    pub(super) phase: RoomPhase,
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
