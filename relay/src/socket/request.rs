//! Reading what a client sent.

use mancala_engine::Pit;
use mancala_protocol::{ClientMessage, Reaction};
use mancala_push::Subscription;
use serde_json::Value;

use crate::json;
use crate::refused::Refused;
use crate::room::{Command, DisplayName, Visitor};

#[derive(Debug, PartialEq, Eq)]
pub enum ClientRequest {
    Join(Visitor),
    Command(Command),
    React(Reaction),
    HandOver,
    Looking(bool),
    Ping,
}

impl ClientRequest {
    pub fn read(text: &str) -> Result<Self, Refused> {
        let message = json::read_object(text.as_bytes())
            .map_err(|error| explain(&serde_json::from_str(text).unwrap_or_default(), error))?;
        Self::of(message)
    }

    pub fn of(message: ClientMessage) -> Result<Self, Refused> {
        Ok(Self::Command(match message {
            ClientMessage::Join { token, name } => {
                return Visitor::new(&token, name.as_deref()).map(Self::Join);
            }
            ClientMessage::React { reaction } => return Ok(Self::React(reaction)),
            ClientMessage::Ping => return Ok(Self::Ping),
            ClientMessage::HandOver => return Ok(Self::HandOver),
            ClientMessage::Looking { looking } => return Ok(Self::Looking(looking)),
            ClientMessage::Start => Command::Start,
            ClientMessage::Sow { game, ply, pit } => Command::Sow { game, ply, pit },
            ClientMessage::Resign { game } => Command::Resign { game },
            ClientMessage::Rematch { game } => Command::Rematch { game },
            ClientMessage::Rename { name } => Command::Rename {
                name: DisplayName::from_typed(name.as_deref())?,
            },
            ClientMessage::Claim { side } => Command::Claim { side },
            ClientMessage::AnswerClaim { id, grant } => Command::AnswerClaim { id, grant },
            ClientMessage::CancelClaim => Command::CancelClaim,
            ClientMessage::Leave => Command::Leave,
            ClientMessage::FreeSeat => Command::FreeSeat,
            ClientMessage::Notify { subscription } => {
                let checked = subscription
                    .map(|it| Subscription::new(&it.endpoint, &it.keys.p256dh, &it.keys.auth));
                Command::Notify(checked.transpose()?.map(Box::new))
            }
            _ => return Err(Refused::Unreadable("its type is not known here".into())),
        }))
    }

    /// Whether it pops up on other people's screens, or is never needed often.
    pub const fn is_rationed(&self) -> bool {
        matches!(
            self,
            Self::React(_)
                | Self::HandOver
                | Self::Command(Command::Claim { .. } | Command::Notify(_))
        )
    }
}

/// A sowing from a pit that does not exist is well formed, though no type can hold it.
pub fn explain(message: &Value, error: serde_json::Error) -> Refused {
    let pit = &message["pit"];
    let exists = Pit::ALL.iter().any(|known| *pit == known.number());
    if message["type"] == "sow" && pit.is_number() && !exists {
        Refused::NoSuchPit
    } else {
        error.into()
    }
}

#[cfg(test)]
mod tests {
    use mancala_protocol::RefusalCode;

    use super::*;

    #[test]
    fn a_number_that_is_no_pit_is_an_illegal_move() {
        for pit in ["0", "7", "-1", "256", "2.5", "1e30"] {
            let text = format!(r#"{{"type":"sow","game":1,"ply":0,"pit":{pit}}}"#);
            assert_eq!(ClientRequest::read(&text), Err(Refused::NoSuchPit), "{pit}");
        }
    }

    #[test]
    fn anything_else_that_is_wrong_is_a_bad_message_that_names_the_cause() {
        let nested = format!(r#"{{"type":"ping","x":{}"#, "[".repeat(2000));
        for (text, cause) in [
            ("", "object"),
            (r#"["ping"]"#, "object"),
            ("{", "EOF"),
            ("{}", "`type`"),
            (r#"{"type":"dance"}"#, "dance"),
            (r#"{"type":"sow","game":1,"pit":3}"#, "`ply`"),
            (r#"{"type":"sow","game":1,"ply":0,"pit":"3"}"#, "string"),
            (r#"{"type":"join","token":"secret"}"#, "UUID"),
            (r#"{"type":"react","reaction":"free text"}"#, "free text"),
            (&nested, "recursion"),
        ] {
            let refused = ClientRequest::read(text).unwrap_err();
            assert_eq!(refused.code(), RefusalCode::BadMessage, "{text}");
            assert!(refused.to_string().contains(cause), "{refused}");
        }
    }

    #[test]
    fn unknown_fields_are_ignored() {
        let text = r#" {"type":"start","later":{"a":[1]}}"#;
        assert_eq!(
            ClientRequest::read(text),
            Ok(ClientRequest::Command(Command::Start))
        );
    }
}
