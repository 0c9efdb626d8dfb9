//! How a room is written down. What any release wrote must open in every later one, so this is a
//! type of its own, and `tests/fixtures/rooms-1.jsonl` holds a room in each phase.

use mancala_engine::{BadGame, BySide, Game, Moves, Seeds, Settings, Side};
use mancala_protocol::Phase;
use serde::{Deserialize, Serialize};

use super::{Claim, Room, Stage, Visitor};
use crate::clock::Time;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Written {
    format: u32,
    version: u64,
    used_at: Time,
    seats: BySide<Option<Visitor>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest_left_at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<Claim>,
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
        let (resigned, rematch) = match self.stage {
            Stage::Over { resigned, rematch } => (resigned, rematch),
            Stage::Lobby | Stage::Playing => (None, None),
        };
        let written = Written {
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
        crate::json::write(&written).into_bytes()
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
        let written: Written = serde_json::from_slice(bytes)?;
        let settings = Settings::new(written.seeds, written.first);
        Ok(Self {
            version: written.version,
            used_at: written.used_at,
            seats: written.seats,
            guest_left_at: written.guest_left_at,
            claim: written.claim,
            settings,
            game_number: written.game,
            game: Game::replay(settings.start(), &written.moves)?,
            stage: match written.phase {
                Phase::Lobby => Stage::Lobby,
                Phase::Playing => Stage::Playing,
                Phase::Over => Stage::Over {
                    resigned: written.resigned,
                    rematch: written.rematch,
                },
            },
            score: written.score,
        })
    }
}
