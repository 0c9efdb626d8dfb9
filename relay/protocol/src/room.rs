use mancala_engine::{BySide, Moves, Position, Seeds, Side};
use serde::{Deserialize, Serialize};

/// The whole room, as one socket sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub version: u64,
    pub you: Role,
    pub phase: Phase,
    pub game: u32,
    pub seeds: Seeds,
    pub first: Side,
    pub moves: Moves,
    pub position: Position,
    pub result: Option<GameResult>,
    pub score: BySide<u32>,
    pub rematch: Vec<Side>,
    pub players: BySide<Option<Player>>,
    #[serde(default)]
    pub watchers: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    South,
    North,
    Watcher,
}

impl Role {
    pub const fn side(self) -> Option<Side> {
        match self {
            Self::South => Some(Side::South),
            Self::North => Some(Side::North),
            Self::Watcher => None,
        }
    }
}

impl From<Option<Side>> for Role {
    fn from(seat: Option<Side>) -> Self {
        match seat {
            Some(Side::South) => Self::South,
            Some(Side::North) => Self::North,
            None => Self::Watcher,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub online: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    Seeds,
    Resigned,
    /// A reason from a newer relay.
    #[serde(other)]
    Unknown,
}

/// A watcher's open request for the seat of a player who is away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// Quoted in the answer, so that it cannot grant a later request by mistake.
    pub id: u64,
    pub side: Side,
    pub name: Option<String>,
    /// Whether this socket's token is the one asking.
    pub yours: bool,
}
