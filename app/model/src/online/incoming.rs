//! A message from the relay, which may be newer than this app.

use mancala_engine::Side;
use mancala_protocol::{DetailedRefusal, Pass, Reaction, RoomExtras, RoomView};
use serde::Deserialize;

use crate::json;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Room(Box<RoomView>, RoomExtras),
    /// A room in a form that this version does not know.
    UnreadableRoom,
    Refusal(DetailedRefusal),
    Reaction(Side, Reaction),
    ClaimDeclined,
    Pass(Pass),
    Pong,
}

#[derive(Deserialize)]
struct Head {
    r#type: String,
}

#[derive(Deserialize)]
struct Reacted {
    from: Side,
    reaction: Reaction,
}

impl Incoming {
    /// `None` is a message that this version does not know, and can do without.
    pub fn parse(text: &str) -> Option<Self> {
        let head: Head = json::read(text)?;
        Some(match head.r#type.as_str() {
            "room" => json::read(text).map_or(Self::UnreadableRoom, |room| {
                Self::Room(room, json::read(text).unwrap_or_default())
            }),
            "error" => Self::Refusal(json::read(text)?),
            "reaction" => {
                let Reacted { from, reaction } = json::read(text)?;
                Self::Reaction(from, reaction)
            }
            "claim_declined" => Self::ClaimDeclined,
            "pass" => Self::Pass(json::read(text)?),
            "pong" => Self::Pong,
            _ => return None,
        })
    }

    /// Whether it shows that the connection is in working order.
    pub fn proves_connection(&self) -> bool {
        matches!(self, Self::Room(..) | Self::UnreadableRoom | Self::Pong)
    }
}
