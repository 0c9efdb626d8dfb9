use mancala_engine::{Pit, Side};
use serde::{Deserialize, Serialize};

use crate::{Refusal, RoomView};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    Join {
        token: String,
        name: Option<String>,
    },
    Start,
    Sow {
        game: u32,
        ply: usize,
        pit: Pit,
    },
    Resign {
        game: u32,
    },
    Rematch {
        game: u32,
    },
    Rename {
        name: Option<String>,
    },
    React {
        reaction: Reaction,
    },
    /// A watcher asks for the seat of a player who is away.
    Claim {
        side: Side,
    },
    /// The other player answers a [`Claim`](crate::Claim).
    AnswerClaim {
        id: u64,
        grant: bool,
    },
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    Room(RoomView),
    Error(Refusal),
    Reaction { from: Side, reaction: Reaction },
    Pong,
}

impl ServerMessage {
    /// Reads a message. `None` is one that this version does not know, and should ignore.
    pub fn parse(text: &str) -> Option<Self> {
        // Two passes cost the app far fewer bytes than serde's buffering of tagged enums.
        #[derive(Deserialize)]
        struct Head {
            r#type: String,
            from: Option<Side>,
            reaction: Option<Reaction>,
        }
        let head: Head = serde_json::from_str(text).ok()?;
        match head.r#type.as_str() {
            "room" => serde_json::from_str(text).ok().map(Self::Room),
            "error" => serde_json::from_str(text).ok().map(Self::Error),
            "reaction" => Some(Self::Reaction {
                from: head.from?,
                reaction: head.reaction?,
            }),
            "pong" => Some(Self::Pong),
            _ => None,
        }
    }
}

/// All that players can say to each other. Children play, so there is no free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    Thanks,
    GoodGame,
}
