//! What the released app can read: it skips unknown fields and types, and is strict about the rest.
//! Never edit this file: see `main.rs`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug)]
pub enum Message {
    Room(Box<Room>),
    Refusal(Refusal),
    Reaction(Side, Reaction),
    Pong,
}

impl Message {
    /// `None` for a type that came later. The app would drop what this panics at.
    pub fn parse(text: &str) -> Option<Self> {
        /// The app reads these fields from every message, whatever its type.
        #[derive(Deserialize)]
        struct Head {
            r#type: String,
            from: Option<Side>,
            reaction: Option<Reaction>,
        }
        let head: Head = read(text);
        Some(match head.r#type.as_str() {
            "room" => Self::Room(read(text)),
            "error" => Self::Refusal(read(text)),
            "reaction" => Self::Reaction(head.from.unwrap(), head.reaction.unwrap()),
            "pong" => Self::Pong,
            _ => return None,
        })
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).unwrap_or_else(|why| panic!("cannot read {text}: {why}"))
}

#[derive(Debug, Deserialize)]
pub struct RoomMade {
    pub code: Code,
}

#[derive(Debug, Deserialize)]
pub struct RoomSummary {
    pub phase: Phase,
    pub turn: Option<Side>,
}

#[derive(Debug, Deserialize)]
pub struct Refusal {
    pub code: String,
    pub message: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Room {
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
    pub claim: Option<Claim>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct BySide<T> {
    pub south: T,
    pub north: T,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub online: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GameResult {
    pub winner: Option<Side>,
    pub reason: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Claim {
    pub id: u64,
    pub side: Side,
    pub name: Option<String>,
    pub yours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    South,
    North,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    South,
    North,
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    Thanks,
    GoodGame,
}

/// A wrapper that is read only if its content passes a check.
macro_rules! checked {
    ($name:ident($inner:ty), $check:expr) => {
        #[derive(Clone, Debug)]
        pub struct $name(pub $inner);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let inner = <$inner>::deserialize(from)?;
                let error = || serde::de::Error::custom(concat!("bad ", stringify!($name)));
                $check(&inner).then_some(Self(inner)).ok_or_else(error)
            }
        }
    };
}

checked!(Seeds(u8), |seeds| (3..=6).contains(seeds));
checked!(Code(String), is_code);
checked!(Moves(String), is_moves);
checked!(Position(String), is_position);

fn is_code(text: &str) -> bool {
    (6..=10).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_moves(text: &str) -> bool {
    text.len() <= 4096 && text.bytes().all(|byte| (b'1'..=b'6').contains(&byte))
}

fn is_position(text: &str) -> bool {
    let seeds = |half: &str| {
        let counts = half.split(',').map(|count| count.parse::<u8>().ok());
        let counts: Vec<u8> = counts.collect::<Option<_>>()?;
        (counts.len() == 7).then(|| counts.into_iter().map(u32::from).sum::<u32>())
    };
    let [south, north, "s" | "n" | "-"] = text.split('/').collect::<Vec<_>>()[..] else {
        return false;
    };
    seeds(south)
        .zip(seeds(north))
        .is_some_and(|(south, north)| south + north <= 72)
}
