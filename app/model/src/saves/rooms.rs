use std::ops::Not;

use mancala_engine::{Position, Side};
use mancala_protocol::Code;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::format::{Kind, Save};
use super::list::{Entry, Flaw, List};

/// This browser's proof of its seats, and the rooms that they are in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rooms {
    pub token: Option<String>,
    pub(super) rooms: List<KnownRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownRoom {
    pub code: Code,
    pub side: Side,
    pub rival: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub in_lobby: bool,
    /// The id of its last game to reach the history, so that one deleted there stays deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded: Option<String>,
    /// It came in a file, and its seat is still another device's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub elsewhere: bool,
    /// The board when it was last seen. It is only a picture, so an older app may drop it.
    #[serde(
        default,
        deserialize_with = "if_readable",
        skip_serializing_if = "Option::is_none"
    )]
    pub position: Option<Position>,
}

/// A picture that cannot be read must not cost the player a seat.
fn if_readable<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Position>, D::Error> {
    Ok(crate::json::read(<&RawValue>::deserialize(field)?.get()))
}

impl Entry for KnownRoom {
    fn read(text: &str) -> Result<Self, Flaw> {
        crate::json::read(text).ok_or(Flaw::Shape)
    }
}

impl Save for Rooms {
    const KIND: Kind = Kind::Rooms;

    fn apply(&mut self, base: &Self, changed: Self) {
        self.token = self.token.take().or(changed.token);
        for room in changed.rooms.entries.into_iter().rev() {
            if !base.list().contains(&room) {
                self.keep(room);
            }
        }
    }

    fn unreadable(&mut self) -> Option<&mut Vec<String>> {
        Some(&mut self.rooms.unreadable)
    }
}

impl Rooms {
    pub const MAX: usize = 30;

    /// Latest first.
    pub fn list(&self) -> &[KnownRoom] {
        &self.rooms.entries
    }

    pub fn keep(&mut self, room: KnownRoom) {
        self.forget(&room.code);
        self.rooms.entries.insert(0, room);
        self.rooms.entries.truncate(Self::MAX);
    }

    pub fn forget(&mut self, code: &Code) {
        self.rooms.entries.retain(|room| room.code != *code);
    }

    pub fn get(&self, code: &Code) -> Option<&KnownRoom> {
        self.list().iter().find(|room| room.code == *code)
    }

    /// Adds the rooms of another device that are not here yet, as far as there is space. Returns
    /// how many it added, and how many it left out.
    pub(super) fn merge(&mut self, others: &[KnownRoom]) -> (usize, usize) {
        let (mut added, mut left_out) = (0, 0);
        for room in others {
            match self.get(&room.code) {
                Some(_) => {}
                None if self.list().len() >= Self::MAX => left_out += 1,
                None => {
                    added += 1;
                    self.rooms.entries.push(KnownRoom {
                        recorded: None,
                        elsewhere: true,
                        ..room.clone()
                    });
                }
            }
        }
        (added, left_out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_keeps_its_board_and_outlives_one_that_cannot_be_read() {
        let position = |field: &str| {
            let text = format!(r#"{{"code":"482913","side":"north","position":{field}}}"#);
            KnownRoom::read(&text).unwrap().position
        };
        let start = Position::default();
        assert_eq!(position(&format!("\"{start}\"")), Some(start));
        assert_eq!((position("\"1,2\""), position("[7]")), (None, None));
    }
}
