//! How a room is written down. What any release wrote must open in every later one, so this is a
//! type of its own, and `tests/fixtures` holds rooms in each format.
//!
//! A room is written in the oldest format that can hold it, so that older relays on the same store
//! serve the rooms that they understand, and leave the rest alone.

use mancala_engine::{BadGame, BySide, Game, Moves, Seeds, Settings, Side};
use mancala_protocol::{PROTOCOL, Phase, RoomSummary};
use serde::{Deserialize, Serialize};

use super::state::{PendingClaim, Room, RoomPhase};
use super::visitor::{TokenHash, Visitor};
use crate::clock::Time;

/// Format 2 is format 1 with `protocol`, for rooms that need more than protocol 1.
const NEWEST_FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
// Saving a room with a field that is not known here would drop that field.
#[serde(deny_unknown_fields)]
struct RoomJson {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    protocol: Option<u32>,
    version: u64,
    used_at: Time,
    seats: BySide<Option<Visitor>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest_left_at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<PendingClaim>,
    seeds: Seeds,
    first: Side,
    game: u32,
    moves: Moves,
    phase: Phase,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<Side>,
    score: BySide<u32>,
}

/// Every later format keeps these fields, and those of [`StoredSeats`].
#[derive(Deserialize)]
struct Header {
    format: u32,
    protocol: Option<u32>,
}

#[derive(Deserialize)]
struct StoredSeats {
    seats: BySide<Option<Visitor>>,
    phase: Phase,
}

#[derive(Debug, thiserror::Error)]
pub enum BadRoom {
    #[error("it is in format {0}, and this release reads up to format {NEWEST_FORMAT}")]
    Format(u32),
    #[error("it needs protocol {0}, and this release speaks up to protocol {PROTOCOL}")]
    Protocol(u32),
    #[error("it is in format 2, but names no protocol")]
    NoProtocol,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Game(#[from] BadGame),
}

impl Room {
    pub fn encode(&self) -> Vec<u8> {
        let (resigned, rematch) = match self.phase {
            RoomPhase::Over { resigned, rematch } => (resigned, rematch),
            RoomPhase::Lobby | RoomPhase::Playing => (None, None),
        };
        let protocol = Some(self.protocol).filter(|&protocol| protocol > 1);
        let json = RoomJson {
            format: if protocol.is_some() { 2 } else { 1 },
            protocol,
            version: self.version,
            used_at: self.used_at,
            seats: self.seats.clone(),
            guest_left_at: self.guest_left_at,
            claim: self.claim.clone(),
            seeds: self.settings.seeds,
            first: self.settings.first,
            game: self.game_number,
            moves: self.game.moves().clone(),
            phase: self.phase(),
            resigned,
            rematch,
            score: self.score,
        };
        crate::json::write(&json).into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, BadRoom> {
        let Header { format, protocol } = serde_json::from_slice(bytes)?;
        let protocol = match (format, protocol) {
            (1, None) => 1,
            (2, None) => return Err(BadRoom::NoProtocol),
            (1 | 2, Some(known @ 1..=PROTOCOL)) => known,
            (1 | 2, Some(other)) => return Err(BadRoom::Protocol(other)),
            _ => return Err(BadRoom::Format(format)),
        };
        let json: RoomJson = serde_json::from_slice(bytes)?;
        let settings = Settings::new(json.seeds, json.first);
        Ok(Self {
            protocol,
            version: json.version,
            used_at: json.used_at,
            seats: json.seats,
            guest_left_at: json.guest_left_at,
            claim: json.claim,
            settings,
            game_number: json.game,
            game: Game::replay(settings.start(), &json.moves)?,
            phase: match json.phase {
                Phase::Lobby => RoomPhase::Lobby,
                Phase::Playing => RoomPhase::Playing,
                Phase::Over => RoomPhase::Over {
                    resigned: json.resigned,
                    rematch: json.rematch,
                },
            },
            score: json.score,
        })
    }

    /// The protocol that a stored room needs, even if a later release wrote it.
    pub fn stored_protocol(bytes: &[u8]) -> u32 {
        let header = serde_json::from_slice::<Header>(bytes).ok();
        header.and_then(|header| header.protocol).unwrap_or(1)
    }

    /// A token's seat in a stored room. In one that a later release wrote, the turn is not known.
    pub fn stored_seat(bytes: &[u8], who: TokenHash) -> Option<(Side, RoomSummary)> {
        let StoredSeats { seats, phase } = serde_json::from_slice(bytes).ok()?;
        let side = who.seat_in(&seats)?;
        let turn = Self::decode(bytes)
            .ok()
            .and_then(|room| room.summary().turn);
        Some((side, RoomSummary { phase, turn }))
    }
}
