//! The store that several relays share: Valkey or Redis. Each operation is one Lua script, and so
//! happens whole or not at all.

mod connection;
mod error;
mod keys;
mod notification;
mod persistence;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use mancala_protocol::Code;
use redis::{Script, ScriptInvocation};

pub use error::CannotConnect;
pub use notification::{Notification, Notifications, Probe};

use crate::clock::Time;
use crate::json;
use crate::room::Presence;
use crate::store::types::{Down, Saved, StoredRoom};
use crate::store::watch::Watches;
use connection::ValkeyConnection;
use keys::{EXPIRIES, PUSH_KEY, RELAYS};

static LOAD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("load.lua")));
static SAVE: LazyLock<Script> = LazyLock::new(|| with_publish(include_str!("save.lua")));
static ANNOUNCE: LazyLock<Script> = LazyLock::new(|| with_publish(include_str!("announce.lua")));
static PUBLISH: LazyLock<Script> = LazyLock::new(|| with_publish("publish(KEYS[2], unpack(ARGV))"));
static TELL_ONE: LazyLock<Script> =
    LazyLock::new(|| Script::new("redis.call('PUBLISH', unpack(ARGV))"));
static KEEP_KEY: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("push_key.lua")));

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

    /// Tells the other relays that have a room open.
    pub async fn publish(&self, code: &Code, notification: &Notification) -> Result<(), Down> {
        let mut publish = self.on_room(&PUBLISH, code);
        self.connection
            .run(publish.arg(json::write(notification)))
            .await
    }

    pub async fn probe(&self, mut probe: Probe) -> Result<(), Down> {
        probe.relay = Some(self.connection.relay().into());
        self.publish(&probe.code.clone(), &Notification::Probe(probe))
            .await
    }

    pub async fn answer_probe(&self, Probe { code, who, relay }: Probe) -> Result<(), Down> {
        let mut tell = TELL_ONE.arg(keys::channel(&relay.unwrap_or_default()));
        let seen = json::write(&Notification::Seen { code, who });
        self.connection.run(tell.arg(seen)).await
    }

    pub async fn keep_push_key(&self, candidate: &str) -> Result<String, Down> {
        self.connection
            .run(KEEP_KEY.key(PUSH_KEY).arg(candidate))
            .await
    }

    pub fn watches(&self) -> &Arc<Watches> {
        &self.connection.watches
    }

    pub fn up_for(&self) -> Duration {
        self.connection.uptime.elapsed()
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
