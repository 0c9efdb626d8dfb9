use mancala_engine::Side;
use mancala_protocol::Code;
use serde::{Deserialize, Serialize};

use super::Save;

const MAX_ROOMS: usize = 30;

/// This browser's proof of its seats, and the rooms that they are in, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rooms {
    pub token: Option<String>,
    pub rooms: Vec<KnownRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownRoom {
    pub code: Code,
    pub side: Side,
    pub rival: Option<String>,
}

impl Save for Rooms {
    const KEY: &'static str = "mancala.rooms";
    const HOLDS: &'static str = "rooms";
}

impl Rooms {
    pub fn keep(&mut self, room: KnownRoom) {
        self.forget(&room.code);
        self.rooms.insert(0, room);
        self.rooms.truncate(MAX_ROOMS);
    }

    pub fn forget(&mut self, code: &Code) {
        self.rooms.retain(|room| room.code != *code);
    }
}
