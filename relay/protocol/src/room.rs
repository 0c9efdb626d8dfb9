use mancala_engine::{BySide, Moves, Position, Seeds, Side};
use serde::{Deserialize, Serialize};

/// The whole room, as one socket sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// Never falls. It may stay the same when only presence changes, and a slow reader skips some.
    pub version: u64,
    /// This socket's part. It changes when a seat changes hands.
    pub you: Role,
    /// Whether the game is yet to start, in play or over.
    pub phase: Phase,
    /// Counts the room's games from 1, and is 1 in the lobby.
    pub game: u32,
    /// The seeds in each pit at this game's start, unless that is a fair one.
    pub seeds: Seeds,
    /// The side that opens this game.
    pub first: Side,
    /// Every sowing of this game so far.
    pub moves: Moves,
    /// Where the moves lead. A resignation leaves the rows unbanked.
    pub position: Position,
    /// How this game ended, once it has.
    pub result: Option<GameResult>,
    /// The games that each side has won in this room.
    pub score: BySide<u32>,
    /// The sides that have asked for another game.
    pub rematch: Vec<Side>,
    /// Who holds each seat. `None` for an empty one.
    pub players: BySide<Option<Player>>,
    /// How many tokens without a seat have the room open.
    #[serde(default)]
    pub watchers: u32,
    /// The open request for a seat, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
}

/// The part that a socket's token has in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It holds the host's seat.
    South,
    /// It holds the guest's seat.
    North,
    /// It has no seat.
    Watcher,
}

impl Role {
    /// The side that it plays. `None` for a watcher.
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

/// How far a room's present game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The host has not yet started the first game.
    Lobby,
    /// A game is under way.
    Playing,
    /// The game has ended, and no rematch has begun.
    Over,
}

/// The holder of a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Plain text that the player chose, never markup.
    pub name: Option<String>,
    /// Whether they have a socket open in the room.
    pub online: bool,
}

/// Who won a game, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The side that won. `None` for a draw.
    pub winner: Option<Side>,
    /// What ended the game.
    pub reason: Ending,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// It was played to one of the ends that its rules give, and the stores decided.
    Seeds,
    /// The loser gave up.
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
    /// The seat that is asked for.
    pub side: Side,
    /// The name of the watcher who asks.
    pub name: Option<String>,
    /// Whether this socket's token is the one asking.
    pub yours: bool,
}
