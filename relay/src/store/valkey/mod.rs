//! The store that several relays share: Valkey or Redis. Each operation is one Lua script, and so
//! happens whole or not at all.

mod link;
mod persistence;

use std::sync::{Arc, LazyLock};

use mancala_engine::Side;
use mancala_protocol::{Code, Reaction};
use redis::{Script, ScriptInvocation};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

pub use link::CannotConnect;

use super::{Down, Record, Saved};
use crate::json;
use crate::room::Presence;
use link::Link;

const RELAYS: &str = "mancala:relays";
const DEATHS: &str = "mancala:deaths";
const EXPIRIES: &str = "mancala:expiries";

static LOOK: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("look.lua")));
static SAVE: LazyLock<Script> = LazyLock::new(|| telling(include_str!("save.lua")));
static ANNOUNCE: LazyLock<Script> = LazyLock::new(|| telling(include_str!("announce.lua")));
static TELL: LazyLock<Script> = LazyLock::new(|| telling("tell_others(KEYS[2], unpack(ARGV))"));

fn telling(script: &str) -> Script {
    Script::new(&[include_str!("tell_others.lua"), script].concat())
}

/// News from other relays. It never carries a room, so a late notice can do no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    /// A room, or who is in it, has changed.
    Changed { code: Code },
    Reaction {
        code: Code,
        from: Side,
        reaction: Reaction,
    },
    /// Notices may have been missed, or a relay has died: any room may have changed.
    CatchUp,
}

pub type Notices = mpsc::UnboundedReceiver<Notice>;

pub struct Valkey {
    link: Arc<Link>,
}

impl Valkey {
    pub async fn connect(url: &str) -> Result<(Self, Notices), CannotConnect> {
        let (link, notices) = Link::open(url).await?;
        Ok((Self { link }, notices))
    }

    /// A room's bytes, and who has it open on other relays.
    pub async fn look(&self, code: &Code) -> Result<(Option<Vec<u8>>, Presence), Down> {
        let mut look = self.on_room(&LOOK, code);
        let (bytes, lists): (_, Vec<Vec<u8>>) = self.link.run(look.key(RELAYS)).await?;
        let lists: Vec<Presence> = lists
            .iter()
            .filter_map(|list| serde_json::from_slice(list).ok())
            .collect();
        Ok((bytes, lists.iter().flat_map(Presence::iter).collect()))
    }

    pub async fn save(&self, code: &Code, record: Record) -> Result<Saved, Down> {
        let mut save = self.on_room(&SAVE, code);
        save.key(EXPIRIES).arg(changed(code)).arg(code.as_str());
        save.arg(record.version).arg(record.expires_at.0);
        match self.link.run(save.arg(record.bytes)).await? {
            0 => Ok(Saved::Conflict),
            rooms => {
                self.link.note_rooms(rooms);
                Ok(Saved::Durably)
            }
        }
    }

    /// Says who has a room open on this relay. While anyone has, the room's notices come here.
    pub async fn announce(&self, code: &Code, here: &Presence) -> Result<(), Down> {
        let mut announce = self.on_room(&ANNOUNCE, code);
        announce.key(RELAYS).arg(changed(code));
        self.link.run(announce.arg(json::write(here))).await
    }

    pub async fn react(&self, code: &Code, from: Side, reaction: Reaction) -> Result<(), Down> {
        let notice = json::write(&Notice::Reaction {
            code: code.clone(),
            from,
            reaction,
        });
        self.link.run(self.on_room(&TELL, code).arg(notice)).await
    }

    pub fn rooms(&self) -> u64 {
        self.link.rooms()
    }

    pub async fn check(&self) -> Result<(), Down> {
        self.link.check().await
    }

    pub async fn close(&self) {
        self.link.close().await;
    }

    /// The keys and the argument that every script about a room begins with.
    fn on_room<'a>(&self, script: &'a Script, code: &Code) -> ScriptInvocation<'a> {
        let mut invocation = script.key(format!("mancala:room:{code}"));
        invocation.key(format!("mancala:visitors:{code}"));
        invocation.arg(self.link.relay());
        invocation
    }
}

fn changed(code: &Code) -> String {
    json::write(&Notice::Changed { code: code.clone() })
}
