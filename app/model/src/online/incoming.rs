//! A message from the relay, which may be newer than this app.

use mancala_engine::Side;
use mancala_protocol::{DetailedRefusal, Pass, Reaction, RoomExtras, RoomView};
use serde::Deserialize;

use crate::json;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Room(Box<RoomView>, RoomExtras),
    /// A room in a form, or with rules, that this version does not know.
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
            "room" => match (json::read(text), json::read(text)) {
                (Some(room), Some(extras)) => Self::Room(room, extras),
                _ => Self::UnreadableRoom,
            },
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::testing::room;

    #[test]
    fn a_room_with_unknown_rules_is_never_taken_for_kalah() {
        for (field, known, unknown) in [
            ("rules", "oware", "omweso"),
            ("start", "4/oware", "4/omweso"),
            ("position", "4/oware", "4/omweso"),
        ] {
            let parse = |value| {
                let mut message = json!(room(""));
                (message["type"], message[field]) = (json!("room"), json!(value));
                Incoming::parse(&message.to_string())
            };
            assert!(matches!(parse(known), Some(Incoming::Room(..))));
            assert_eq!(parse(unknown), Some(Incoming::UnreadableRoom));
        }
    }
}
