//! The store that several relays share: Valkey or Redis. Each operation is one Lua script, and so
//! happens whole or not at all.

mod connection;
mod error;
mod keys;
mod notification;
mod persistence;

use std::sync::{Arc, LazyLock};

use mancala_engine::Side;
use mancala_protocol::{Code, Reaction};
use redis::{Script, ScriptInvocation};

pub use error::CannotConnect;
pub use notification::{Notification, Notifications};

use crate::clock::Time;
use crate::json;
use crate::room::Presence;
use crate::store::types::{Down, Saved, StoredRoom};
use connection::ValkeyConnection;
use keys::{EXPIRIES, RELAYS};

static LOAD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("load.lua")));
static SAVE: LazyLock<Script> = LazyLock::new(|| with_publish(include_str!("save.lua")));
static ANNOUNCE: LazyLock<Script> = LazyLock::new(|| with_publish(include_str!("announce.lua")));
static PUBLISH: LazyLock<Script> = LazyLock::new(|| with_publish("publish(KEYS[2], unpack(ARGV))"));

fn with_publish(script: &str) -> Script {
    Script::new(&[include_str!("publish.lua"), script].concat())
}

pub struct Valkey {
    connection: Arc<ValkeyConnection>,
    max_rooms: u64,
}

impl Valkey {
    pub async fn connect(
        url: &str,
        max_rooms: u64,
    ) -> Result<(Self, Notifications), CannotConnect> {
        let (connection, notifications) = ValkeyConnection::open(url).await?;
        Ok((
            Self {
                connection,
                max_rooms,
            },
            notifications,
        ))
    }

    /// A room's bytes, and who has it open on other relays.
    pub async fn load(&self, code: &Code) -> Result<(Option<Vec<u8>>, Presence), Down> {
        let mut load = self.on_room(&LOAD, code);
        let (bytes, lists): (_, Vec<Vec<u8>>) = self.connection.run(load.key(RELAYS)).await?;
        let lists: Vec<Presence> = lists
            .iter()
            .filter_map(|list| serde_json::from_slice(list).ok())
            .collect();
        Ok((bytes, lists.iter().flat_map(Presence::iter).collect()))
    }

    pub async fn save(&self, code: &Code, room: StoredRoom) -> Result<Saved, Down> {
        let mut save = self.on_room(&SAVE, code);
        save.key(EXPIRIES).arg(changed(code)).arg(code.as_str());
        let life = room.expires_at.0.saturating_sub(Time::now().0);
        save.arg(room.version).arg(life).arg(self.max_rooms);
        match self.connection.run(save.arg(room.bytes)).await? {
            0_i64 => Ok(Saved::Conflict),
            -1 => Ok(Saved::Full),
            rooms => {
                self.connection.note_rooms(rooms.unsigned_abs());
                Ok(Saved::Durably)
            }
        }
    }

    /// Says who has a room open on this relay. While anyone has, the room's notifications come here.
    pub async fn announce(&self, code: &Code, here: &Presence) -> Result<(), Down> {
        let mut announce = self.on_room(&ANNOUNCE, code);
        announce.key(RELAYS).arg(changed(code));
        self.connection.run(announce.arg(json::write(here))).await
    }

    pub async fn react(&self, code: &Code, from: Side, reaction: Reaction) -> Result<(), Down> {
        let notification = json::write(&Notification::Reaction {
            code: code.clone(),
            from,
            reaction,
        });
        self.connection
            .run(self.on_room(&PUBLISH, code).arg(notification))
            .await
    }

    pub fn rooms(&self) -> u64 {
        self.connection.rooms()
    }

    pub async fn check(&self) -> Result<(), Down> {
        self.connection.check().await
    }

    pub async fn close(&self) {
        self.connection.close().await;
    }

    /// The keys and the argument that every script about a room begins with.
    fn on_room<'a>(&self, script: &'a Script, code: &Code) -> ScriptInvocation<'a> {
        let mut invocation = script.key(keys::room(code));
        invocation.key(keys::visitors(code));
        invocation.arg(self.connection.relay());
        invocation
    }
}

fn changed(code: &Code) -> String {
    json::write(&Notification::Changed { code: code.clone() })
}
