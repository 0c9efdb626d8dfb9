//! A room that is in this relay's memory. Whoever holds its lock checks, stores and then shows one
//! change at a time.

use std::mem;
use std::sync::Arc;

use mancala_engine::Side;
use mancala_protocol::{Code, Reaction};

use super::audience::Audience;
use super::{Mail, Mailbox, records};
use crate::clock::Time;
use crate::limits::{MAX_SOCKETS_A_ROOM, MAX_WATCHERS};
use crate::metrics::METRICS;
use crate::refused::Refused;
use crate::room::{Command, Key, Presence, Room, Visitor};
use crate::store::{Saved, Store};

/// Each conflict means that another relay's change won, so real players never get near this.
const MAX_ATTEMPTS: usize = 16;

pub struct OpenRoom {
    code: Code,
    /// The room as it was last read or saved, or why there is none.
    room: Result<Room, Refused>,
    audience: Audience,
    /// The store may know more than we do.
    stale: bool,
    /// Other relays have yet to hear who is here.
    unannounced: bool,
    /// The sockets have yet to hear of a change.
    unshown: bool,
}

impl OpenRoom {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            room: Err(Refused::NoSuchRoom),
            audience: Audience::default(),
            stale: false,
            unannounced: false,
            unshown: false,
        }
    }

    /// Lets a visitor in. Where `may_guess` is a refusal, only a seat's holder gets in, and everyone
    /// else gets that refusal, whether or not the room exists.
    pub async fn join(
        &mut self,
        store: &Store,
        visitor: Visitor,
        mailbox: Arc<Mailbox>,
        may_guess: Result<(), Refused>,
    ) -> Result<(), Refused> {
        if self.room.is_err() || store.shared().is_some() {
            self.reload(store).await?;
        }
        let key = visitor.key;
        if !self.room().is_ok_and(|room| room.seat_of(key).is_some()) {
            may_guess?;
            let watchers = self.room()?.watchers(self.audience.everyone());
            let others = watchers.filter(|watcher| watcher.key != key).count();
            if others >= MAX_WATCHERS || self.audience.sockets() >= MAX_SOCKETS_A_ROOM {
                return Err(Refused::TooManyWatchers);
            }
        }
        let name = visitor.name.clone();
        self.apply(store, key, &Command::Join { name }).await?;
        self.audience.add(visitor, mailbox);
        self.audience_changed(store).await;
        Ok(())
    }

    pub async fn leave(&mut self, store: &Store, mailbox: &Arc<Mailbox>) {
        self.audience.remove(mailbox);
        self.audience_changed(store).await;
    }

    pub async fn act(
        &mut self,
        store: &Store,
        key: Key,
        mailbox: &Mailbox,
        command: &Command,
    ) -> Result<(), Refused> {
        let changed = self.apply(store, key, command).await;
        if let (Ok(_), Command::Rename { name }) = (&changed, command) {
            self.audience.rename(key, name.as_ref());
            self.unannounced = store.shared().is_some();
            // A watcher's name shows only on their claim.
            self.unshown |= self.room()?.is_claimed_by(key);
        }
        self.show();
        if !changed? {
            let room = self.room()?;
            mailbox.post_room(self.audience.write(room, room.viewpoint(key)));
        } else if matches!(command, Command::Sow { .. }) {
            METRICS.moves.inc();
        }
        if self.unannounced {
            Box::pin(self.tend(store)).await;
        }
        Ok(())
    }

    pub async fn react(&self, store: &Store, key: Key, reaction: Reaction) -> Result<(), Refused> {
        let from = self.room()?.seat_of(key).ok_or(Refused::Watching)?;
        if let Some(shared) = store.shared() {
            shared.react(&self.code, from, reaction).await?;
        }
        self.show_reaction(from, reaction);
        Ok(())
    }

    pub fn show_reaction(&self, from: Side, reaction: Reaction) {
        self.audience.show_reaction(from, reaction);
    }

    pub fn dismiss(&self, mail: &Mail) {
        self.audience.dismiss(mail);
    }

    /// Another relay has changed something.
    pub const fn mark_stale(&mut self) {
        self.stale = true;
    }

    /// Other relays may have given this one up for dead, and struck off its visitors.
    pub const fn mark_unannounced(&mut self) {
        self.unannounced = true;
    }

    pub fn needs_tending(&self, now: Time) -> bool {
        let unsettled = |room: &Room| room.settle(self.audience.everyone(), now).is_some();
        self.stale || self.unannounced || self.room().is_ok_and(unsettled)
    }

    /// Does what is owed to the store and the sockets. What fails stays owed, for the next sweep.
    pub async fn tend(&mut self, store: &Store) {
        if let Err(refused) = self.catch_up(store).await {
            tracing::debug!(room = %self.code, %refused, "a room could not be tended");
        }
        self.show();
    }

    async fn audience_changed(&mut self, store: &Store) {
        self.unshown = true;
        self.unannounced = store.shared().is_some();
        Box::pin(self.tend(store)).await;
    }

    async fn catch_up(&mut self, store: &Store) -> Result<(), Refused> {
        if let Some(shared) = store.shared().filter(|_| self.unannounced) {
            shared.announce(&self.code, &self.audience.here()).await?;
            // Changes from before the announcement were not sent here.
            (self.unannounced, self.stale) = (false, true);
        }
        if self.stale {
            self.reload(store).await?;
        }
        if self.needs_tending(Time::now()) {
            self.change(store, |room, all, now| Ok(room.settle(all, now)))
                .await?;
        }
        Ok(())
    }

    async fn apply(&mut self, store: &Store, key: Key, command: &Command) -> Result<bool, Refused> {
        self.change(store, |room, all, now| room.apply(key, command, all, now))
            .await
    }

    /// Stores the next room that `decide` gives, if any, and says whether there was one.
    async fn change(
        &mut self,
        store: &Store,
        decide: impl Fn(&Room, &Presence, Time) -> Result<Option<Room>, Refused>,
    ) -> Result<bool, Refused> {
        // A save is checked against the store, but a refusal is not, and may rest on old news.
        let mut sure = store.shared().is_none();
        for _ in 0..MAX_ATTEMPTS {
            let next = match decide(self.room()?, self.audience.everyone(), Time::now()) {
                Ok(Some(next)) => Some(Box::new(next)),
                verdict if sure => return verdict.map(|_| false),
                _ => None,
            };
            if let Some(next) = next {
                // If no answer comes, the save may still have happened.
                let was_stale = mem::replace(&mut self.stale, true);
                if records::save(store, &self.code, &next).await? == Saved::Durably {
                    (self.room, self.stale, self.unshown) = (Ok(*next), was_stale, true);
                    return Ok(true);
                }
            }
            Box::pin(self.reload(store)).await?;
            sure = true;
        }
        Err(Refused::StoreDown)
    }

    async fn reload(&mut self, store: &Store) -> Result<(), Refused> {
        let (bytes, elsewhere) = match store.shared() {
            Some(shared) => shared.look(&self.code).await?,
            None => (store.load(&self.code).await?, Presence::default()),
        };
        let room = records::read(&self.code, bytes);
        let everyone = self.audience.everyone().clone();
        self.audience.set_elsewhere(elsewhere);
        self.unshown |= room != self.room || everyone != *self.audience.everyone();
        (self.room, self.stale) = (room, false);
        Ok(())
    }

    fn show(&mut self) {
        if mem::take(&mut self.unshown) {
            match self.room() {
                Ok(room) => self.audience.show(room),
                Err(refused) => self.dismiss(&Mail::Dismissed(refused)),
            }
        }
    }

    fn room(&self) -> Result<&Room, Refused> {
        self.room.as_ref().map_err(Refused::clone)
    }
}
