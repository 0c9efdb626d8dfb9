//! This relay's copy of one room and of who is in it, kept in step with the store and so with the
//! other relays. It knows no rule of a room, and no socket.

use std::mem;

use mancala_protocol::Code;

use super::storage;
use crate::clock::Time;
use crate::refused::Refused;
use crate::room::{Presence, Room};
use crate::store::{Saved, Store};

/// Each conflict means that another relay's change won, so real players never get near this.
const MAX_ATTEMPTS: usize = 16;

pub struct Replica {
    code: Code,
    /// The room as it was last read or saved, or why there is none.
    room: Result<Room, Refused>,
    /// What the stored room says that it needs, for when it cannot be read.
    stored_protocol: u32,
    /// Who has the room open on this relay, on the others, and on any.
    local: Presence,
    remote: Presence,
    everyone: Presence,
    /// The store may know more than we do.
    stale: bool,
    /// Other relays have yet to hear of `local`.
    unannounced: bool,
    /// A save or a reload has changed something since [`Self::take_changed`].
    changed: bool,
}

impl Replica {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            room: Err(Refused::NoSuchRoom),
            stored_protocol: 1,
            local: Presence::default(),
            remote: Presence::default(),
            everyone: Presence::default(),
            stale: false,
            unannounced: false,
            changed: false,
        }
    }

    pub const fn code(&self) -> &Code {
        &self.code
    }

    pub fn room(&self) -> Result<&Room, Refused> {
        self.room.as_ref().map_err(Refused::clone)
    }

    /// The least protocol that a client needs in this room.
    pub fn protocol(&self) -> u32 {
        self.room().map_or(self.stored_protocol, Room::protocol)
    }

    pub const fn presence(&self) -> &Presence {
        &self.everyone
    }

    pub fn set_local_presence(&mut self, store: &Store, local: Presence) {
        self.local = local;
        self.everyone = self.merged_presence();
        self.unannounced = store.shared().is_some();
    }

    /// Another relay has changed something.
    pub const fn mark_stale(&mut self) {
        self.stale = true;
    }

    /// This relay's lease may have run out, and its visitors been removed from the store.
    pub const fn mark_unannounced(&mut self) {
        self.unannounced = true;
    }

    pub const fn needs_sync(&self) -> bool {
        self.stale || self.unannounced
    }

    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.changed)
    }

    /// Reads the room, unless this copy is sure to be the latest.
    pub async fn refresh(&mut self, store: &Store) -> Result<(), Refused> {
        if self.room.is_err() || store.shared().is_some() {
            self.reload(store).await?;
        }
        Ok(())
    }

    /// Announces and reloads as needed. After a failure, [`Self::needs_sync`] is still true.
    pub async fn sync(&mut self, store: &Store) -> Result<(), Refused> {
        if let Some(shared) = store.shared().filter(|_| self.unannounced) {
            shared.announce(&self.code, &self.local).await?;
            // Changes from before the announcement were not sent here.
            (self.unannounced, self.stale) = (false, true);
        }
        if self.stale {
            self.reload(store).await?;
        }
        Ok(())
    }

    /// Stores the next room that `decide` gives, if any, and returns the one that it replaced.
    pub async fn update(
        &mut self,
        store: &Store,
        decide: impl Fn(&Room, &Presence, Time) -> Result<Option<Room>, Refused>,
    ) -> Result<Option<Box<Room>>, Refused> {
        // A save is checked against the store, but a refusal is not, and may rest on a stale copy.
        let mut fresh = store.shared().is_none();
        for _ in 0..MAX_ATTEMPTS {
            let next = match decide(self.room()?, &self.everyone, Time::now()) {
                Ok(Some(next)) => Some(Box::new(next)),
                verdict if fresh => return verdict.map(|_| None),
                _ => None,
            };
            if let Some(mut next) = next {
                // If no answer comes, the save may still have happened.
                let was_stale = mem::replace(&mut self.stale, true);
                if storage::save(store, &self.code, &next).await? == Saved::Durably {
                    (self.stale, self.changed) = (was_stale, true);
                    mem::swap(self.room.as_mut().map_err(|e| e.clone())?, &mut next);
                    return Ok(Some(next));
                }
            }
            Box::pin(self.reload(store)).await?;
            fresh = true;
        }
        Err(Refused::StoreDown)
    }

    async fn reload(&mut self, store: &Store) -> Result<(), Refused> {
        let (bytes, remote) = match store.shared() {
            Some(shared) => shared.load(&self.code).await?,
            None => (store.load(&self.code).await?, Presence::default()),
        };
        let bytes = bytes.as_deref();
        self.remote = remote;
        let decode = |bytes: &[u8]| Room::decode(bytes, self.room.as_ref().ok());
        let (room, everyone) = (
            storage::read(&self.code, bytes, decode),
            self.merged_presence(),
        );
        if room.is_err() {
            self.stored_protocol = bytes.map_or(1, Room::stored_protocol);
        }
        self.changed |= room != self.room || everyone != self.everyone;
        (self.room, self.everyone, self.stale) = (room, everyone, false);
        Ok(())
    }

    fn merged_presence(&self) -> Presence {
        self.local.iter().chain(self.remote.iter()).collect()
    }
}
