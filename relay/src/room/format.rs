//! How a room is written down. What any release wrote must open in every later one, so this is a
//! type of its own, and `tests/fixtures/rooms-1.jsonl` holds a room in each phase.

use mancala_engine::{BadGame, BySide, Game, Moves, Seeds, Settings, Side};
use mancala_protocol::Phase;
use serde::{Deserialize, Serialize};

use super::state::{PendingClaim, Progress, Room};
use super::visitor::Visitor;
use crate::clock::Time;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct RoomJson {
    format: u32,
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

#[derive(Debug, thiserror::Error)]
pub enum BadRoom {
    #[error("it is in format {0}, and this release reads format {FORMAT}")]
    Format(u32),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Game(#[from] BadGame),
}

impl Room {
    pub fn encode(&self) -> Vec<u8> {
        let (resigned, rematch) = match self.progress {
            Progress::Over { resigned, rematch } => (resigned, rematch),
            Progress::Lobby | Progress::Playing => (None, None),
        };
        let json = RoomJson {
            format: FORMAT,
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
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let Head { format } = serde_json::from_slice(bytes)?;
        if format != FORMAT {
            return Err(BadRoom::Format(format));
        }
        let json: RoomJson = serde_json::from_slice(bytes)?;
        let settings = Settings::new(json.seeds, json.first);
        Ok(Self {
            version: json.version,
            used_at: json.used_at,
            seats: json.seats,
            guest_left_at: json.guest_left_at,
            claim: json.claim,
            settings,
            game_number: json.game,
            game: Game::replay(settings.start(), &json.moves)?,
            progress: match json.phase {
                Phase::Lobby => Progress::Lobby,
                Phase::Playing => Progress::Playing,
                Phase::Over => Progress::Over {
                    resigned: json.resigned,
                    rematch: json.rematch,
                },
            },
            score: json.score,
        })
    }
}
