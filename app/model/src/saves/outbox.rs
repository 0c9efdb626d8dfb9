//! What the player has done in rooms, until the relay has it.

use mancala_engine::Pit;
use mancala_protocol::{ClientMessage, Code};
use serde::{Deserialize, Serialize, Serializer};

use super::format::{Kind, Save};
use super::list::{Entry, Flaw, List};

/// Something that the relay counts once, however often it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Sow { game: u32, ply: usize, pit: Pit },
    Resign { game: u32 },
    Rematch { game: u32 },
}

impl Command {
    pub const fn of(message: &ClientMessage) -> Option<Self> {
        Some(match *message {
            ClientMessage::Sow { game, ply, pit } => Self::Sow { game, ply, pit },
            ClientMessage::Resign { game } => Self::Resign { game },
            ClientMessage::Rematch { game } => Self::Rematch { game },
            _ => return None,
        })
    }

    pub const fn message(self) -> ClientMessage {
        match self {
            Self::Sow { game, ply, pit } => ClientMessage::Sow { game, ply, pit },
            Self::Resign { game } => ClientMessage::Resign { game },
            Self::Rematch { game } => ClientMessage::Rematch { game },
        }
    }

    pub const fn game(self) -> u32 {
        let (Self::Sow { game, .. } | Self::Resign { game } | Self::Rematch { game }) = self;
        game
    }

    /// Whether only one of the two can happen.
    fn excludes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Sow { ply, .. }, Self::Sow { ply: same, .. }) => {
                (self.game(), ply) == (other.game(), same)
            }
            _ => self == other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsent {
    pub code: Code,
    /// The token of a tab that plays the other side. Otherwise it is the device's.
    pub token: Option<String>,
    /// Kept here so that a loss can be explained after the room is forgotten.
    pub rival: Option<String>,
    pub command: Command,
    /// When it was done, in milliseconds since 1970.
    pub at: u64,
}

impl Unsent {
    pub fn is_for(&self, code: &Code, token: Option<&str>) -> bool {
        self.code == *code && self.token.as_deref() == token
    }

    pub fn shares_seat(&self, other: &Self) -> bool {
        self.is_for(&other.code, other.token.as_deref())
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    code: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<String>,
    r#type: String,
    game: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pit: Option<Pit>,
    at: u64,
}

impl Serialize for Unsent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (name, ply, pit) = match self.command {
            Command::Sow { ply, pit, .. } => ("sow", Some(ply), Some(pit)),
            Command::Resign { .. } => ("resign", None, None),
            Command::Rematch { .. } => ("rematch", None, None),
        };
        let unsent = self.clone();
        let stored = Stored {
            code: unsent.code,
            token: unsent.token,
            rival: unsent.rival,
            r#type: name.into(),
            game: self.command.game(),
            ply,
            pit,
            at: self.at,
        };
        stored.serialize(serializer)
    }
}

impl Entry for Unsent {
    fn read(text: &str) -> Result<Self, Flaw> {
        let stored: Stored = crate::json::read(text).ok_or(Flaw::Shape)?;
        let game = stored.game;
        let command = match (stored.r#type.as_str(), stored.ply, stored.pit) {
            ("sow", Some(ply), Some(pit)) => Command::Sow { game, ply, pit },
            ("resign", ..) => Command::Resign { game },
            ("rematch", ..) => Command::Rematch { game },
            _ => return Err(Flaw::Shape),
        };
        Ok(Self {
            code: stored.code,
            token: stored.token,
            rival: stored.rival,
            command,
            at: stored.at,
        })
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Outbox(List<Unsent>);

impl Save for Outbox {
    const KIND: Kind = Kind::Outbox;

    fn apply(&mut self, base: &Self, changed: Self) {
        self.retain(&mut |unsent| changed.list().contains(unsent) || !base.list().contains(unsent));
        for unsent in changed.0.entries {
            if !base.list().contains(&unsent) {
                self.put(unsent);
            }
        }
    }

    fn unreadable(&mut self) -> Option<&mut Vec<String>> {
        Some(&mut self.0.unreadable)
    }
}

impl Outbox {
    pub fn list(&self) -> &[Unsent] {
        &self.0.entries
    }

    /// Of two tabs' sowings at one ply, the first stands, as it would at the relay.
    pub fn put(&mut self, unsent: Unsent) {
        let excludes = |it: &Unsent| it.shares_seat(&unsent) && it.command.excludes(unsent.command);
        if !self.list().iter().any(excludes) {
            self.0.entries.push(unsent);
        }
    }

    pub fn retain(&mut self, is_kept: &mut dyn FnMut(&Unsent) -> bool) {
        self.0.entries.retain(is_kept);
    }

    /// One seat's commands, in order.
    pub fn commands(&self, code: &Code, token: Option<&str>) -> Vec<Command> {
        let own = self.list().iter().filter(|it| it.is_for(code, token));
        own.map(|unsent| unsent.command).collect()
    }

    /// The first of each seat's commands. The others have to wait for it.
    pub fn next(&self) -> Vec<Unsent> {
        let mut next: Vec<Unsent> = Vec::new();
        for unsent in self.list() {
            if !next.iter().any(|first| first.shares_seat(unsent)) {
                next.push(unsent.clone());
            }
        }
        next
    }
}
