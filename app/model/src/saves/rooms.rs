use std::ops::Not;

use mancala_engine::Side;
use mancala_protocol::Code;
use serde::{Deserialize, Serialize};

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
    /// It came in a file, and its seat is still another device's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub elsewhere: bool,
}

impl Entry for KnownRoom {
    fn read(text: &str) -> Result<Self, Flaw> {
        serde_json::from_str(text).map_err(|_| Flaw::Shape)
    }
}

impl Save for Rooms {
    const KIND: Kind = Kind::Rooms;

    fn take_unreadable(&mut self) -> Vec<String> {
        std::mem::take(&mut self.rooms.unreadable)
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

    /// Adds the rooms of another device that are not here yet, and counts them.
    pub(super) fn merge(&mut self, others: &[KnownRoom]) -> usize {
        let before = self.list().len();
        for room in others {
            if self.list().iter().all(|here| here.code != room.code) {
                self.rooms.entries.push(KnownRoom {
                    elsewhere: true,
                    ..room.clone()
                });
            }
        }
        self.list().len() - before
    }
}
