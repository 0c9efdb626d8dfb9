//! How a room is written down. What any release wrote must open in every later one, so this is a
//! type of its own, and `tests/fixtures` holds rooms in each format.
//!
//! A room is written in the oldest format that can hold it, so that older relays on the same store
//! serve the rooms that they understand, and leave the rest alone.

use mancala_engine::{BadGame, BySide, Game, Moves, Position, Seeds, Settings, Side};
use mancala_protocol::{Code, PROTOCOL, Pace, Phase, RoomSummary, SeatSummary};
use serde::{Deserialize, Serialize};

use super::state::{PendingClaim, Room, RoomPhase, Seat, Unseated};
use super::visitor::{TokenHash, Visitor};
use crate::clock::Time;

/// Format 2 is format 1 with `protocol`, for rooms that need more than protocol 1. Format 3 adds
/// `pace`, `unseated`, and a seat's `subscription` and `pass`. Format 4 adds `start`,
/// `position` and `match`.
const NEWEST_FORMAT: u32 = 4;

#[derive(Serialize, Deserialize)]
// Saving a room with a field that is not known here would drop that field.
#[serde(deny_unknown_fields)]
struct RoomJson {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    protocol: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<Pace>,
    #[serde(default, rename = "match", skip_serializing_if = "std::ops::Not::not")]
    is_match: bool,
    version: u64,
    used_at: Time,
    seats: BySide<Option<Seat>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseated: Vec<Unseated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest_left_at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<PendingClaim>,
    seeds: Seeds,
    first: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    game: u32,
    moves: Moves,
    /// Where the moves lead, for those who only look: a long game of Oware is slow to replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    phase: Phase,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<Side>,
    score: Score,
}

/// Older relays ignore other fields here, and drop them when they save. So the time of a game's end,
/// which can be done without, does not take every finished game out of their reach.
#[derive(Serialize, Deserialize)]
struct Score {
    south: u32,
    north: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Time>,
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
    #[error("it is in format {0}, but names no protocol")]
    NoProtocol(u32),
    #[error("its pace is not one that this release knows")]
    Pace,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Game(#[from] BadGame),
}

impl RoomJson {
    fn read(bytes: &[u8]) -> Result<Self, BadRoom> {
        let Header { format, protocol } = serde_json::from_slice(bytes)?;
        match (format, protocol) {
            (1, None) | (1..=NEWEST_FORMAT, Some(1..=PROTOCOL)) => {
                Ok(serde_json::from_slice(bytes)?)
            }
            (2..=NEWEST_FORMAT, None) => Err(BadRoom::NoProtocol(format)),
            (1..=NEWEST_FORMAT, Some(other)) => Err(BadRoom::Protocol(other)),
            _ => Err(BadRoom::Format(format)),
        }
    }

    fn start(&self) -> Position {
        let usual = Settings::new(self.seeds, self.first);
        self.start.unwrap_or(usual.start())
    }

    fn continued_from(&self, known: &Game) -> Option<Game> {
        let later = self.moves.strip_prefix(&known.moves()[..])?;
        let mut game = (known.start() == self.start()).then(|| known.clone())?;
        later
            .iter()
            .all(|&pit| game.sow(pit).is_ok())
            .then_some(game)
    }

    /// The room as if its game had begun where it now stands. It is only to be looked at.
    fn into_present(self) -> Result<Room, BadRoom> {
        let position = match self.position {
            Some(position) => position,
            None => Game::replay(self.start(), &self.moves)?.position(),
        };
        self.into_room(Game::new(position))
    }

    fn into_room(self, game: Game) -> Result<Room, BadRoom> {
        let Score {
            south,
            north,
            ended,
        } = self.score;
        Ok(Room {
            protocol: self.protocol.unwrap_or(1),
            pace: match self.pace.unwrap_or_default() {
                Pace::Unknown => return Err(BadRoom::Pace),
                known => known,
            },
            is_match: self.is_match,
            version: self.version,
            used_at: self.used_at,
            seats: self.seats,
            unseated: self.unseated,
            guest_left_at: self.guest_left_at,
            claim: self.claim,
            seeds: self.seeds,
            game_number: self.game,
            game,
            phase: match self.phase {
                Phase::Lobby => RoomPhase::Lobby,
                Phase::Playing => RoomPhase::Playing,
                Phase::Over => RoomPhase::Over {
                    resigned: self.resigned,
                    rematch: self.rematch,
                    ended,
                },
            },
            score: BySide { south, north },
        })
    }
}

impl Room {
    pub fn encode(&self) -> Vec<u8> {
        let resigned = match self.phase {
            RoomPhase::Over { resigned, .. } => resigned,
            RoomPhase::Lobby | RoomPhase::Playing => None,
        };
        let format = self.oldest_format();
        let json = RoomJson {
            format,
            protocol: (format > 1).then_some(self.protocol),
            pace: Some(self.pace).filter(|&pace| pace != Pace::Live),
            is_match: self.is_match,
            version: self.version,
            used_at: self.used_at,
            seats: self.seats.clone(),
            unseated: self.unseated.clone(),
            guest_left_at: self.guest_left_at,
            claim: self.claim.clone(),
            seeds: self.seeds,
            first: self.first(),
            start: (format > 3).then(|| self.game.start()),
            game: self.game_number,
            moves: self.game.moves().clone(),
            position: (format > 3).then(|| self.game.position()),
            phase: self.phase(),
            resigned,
            rematch: self.rematch(),
            score: Score {
                south: self.score.south,
                north: self.score.north,
                ended: self.ended(),
            },
        };
        // An exact copy, since the embedded store keeps it in memory until its next checkpoint.
        crate::json::write(&json).as_bytes().to_vec()
    }

    fn oldest_format(&self) -> u32 {
        let has_secrets = |seat: &Seat| seat.subscription.is_some() || seat.pass.is_some();
        let mut seats = self.seats.south.iter().chain(&self.seats.north);
        if self.is_match || !self.is_usual_kalah() {
            4
        } else if self.pace != Pace::Live || !self.unseated.is_empty() || seats.any(has_secrets) {
            3
        } else if self.protocol > 1 {
            2
        } else {
            1
        }
    }

    /// `known` is an earlier copy of the room, whose moves need not be played again.
    pub fn decode(bytes: &[u8], known: Option<&Self>) -> Result<Self, BadRoom> {
        let json = RoomJson::read(bytes)?;
        let game = match known.and_then(|known| json.continued_from(&known.game)) {
            Some(game) => game,
            None => Game::replay(json.start(), &json.moves)?,
        };
        json.into_room(game)
    }

    pub fn stored_summary(bytes: &[u8]) -> Result<RoomSummary, BadRoom> {
        Ok(RoomJson::read(bytes)?.into_present()?.summary())
    }

    /// The protocol that a stored room needs, even if a later release wrote it.
    pub fn stored_protocol(bytes: &[u8]) -> u32 {
        let header = serde_json::from_slice::<Header>(bytes).ok();
        header.and_then(|header| header.protocol).unwrap_or(1)
    }

    /// A token's seat in a stored room, and when that expires. Of one that a later release wrote, only
    /// the side and the phase are known.
    pub fn stored_seat(
        bytes: &[u8],
        code: &Code,
        who: TokenHash,
    ) -> Option<(SeatSummary, Option<Time>)> {
        if let Ok(json) = RoomJson::read(bytes) {
            let (start, moves) = (json.start(), json.moves.clone());
            if let Ok(room) = json.into_present() {
                let entry = room.seat_entry_with(code, who, start, moves)?;
                return Some((entry, Some(room.expires_at())));
            }
        }
        let StoredSeats { seats, phase } = serde_json::from_slice(bytes).ok()?;
        let holds = |&side: &Side| seats[side].as_ref().is_some_and(|s| s.token_hash == who);
        let side = Side::BOTH.into_iter().find(holds)?;
        Some((SeatSummary::new(code.clone(), side, phase, None), None))
    }
}
