//! A room that has sockets on this relay. Whoever holds its lock checks, stores and then broadcasts
//! one change at a time.

use std::sync::Arc;
use std::time::Duration;

use mancala_engine::Side;
use mancala_protocol::{Code, Reaction};

use super::audience::{self, Audience, Member};
use super::mailbox::{Mail, Mailbox};
use super::replica::Replica;
use crate::clock::Time;
use crate::limits::{MAX_SOCKETS_PER_ROOM, MAX_WATCHERS};
use crate::metrics::METRICS;
use crate::refused::Refused;
use crate::room::{Command, Room, TokenHash, Visitor};
use crate::store::{Notification, Probe, Store};

/// A socket that asks to join.
pub struct Arrival {
    pub visitor: Visitor,
    /// The protocol that its client understands.
    pub protocol: u32,
    /// If set, only a seat's holder gets in. Others get this refusal, whether or not the room exists.
    pub seated_only: Option<Refused>,
    /// Closes the visitor's other sockets in the room.
    pub replaces_sockets: bool,
}

pub struct OpenRoom {
    pub replica: Replica,
    audience: Audience,
}

impl OpenRoom {
    pub fn new(code: Code) -> Self {
        Self {
            replica: Replica::new(code),
            audience: Audience::default(),
        }
    }

    pub async fn join(
        &mut self,
        store: &Store,
        arrival: Arrival,
        mailbox: Arc<Mailbox>,
    ) -> Result<(), Refused> {
        self.replica.refresh(store).await?;
        let Arrival {
            visitor, protocol, ..
        } = arrival;
        let who = visitor.token_hash;
        let seated = self
            .replica
            .room()
            .is_ok_and(|room| room.seat_of(who).is_some());
        if let (false, Some(refused)) = (seated, arrival.seated_only) {
            return Err(refused);
        }
        require_protocol(self.replica.protocol(), protocol)?;
        if !seated {
            self.require_space_to_watch(who)?;
        }
        let join = Command::Join {
            name: visitor.name.clone(),
        };
        let joined = self.replica.update(store, |room, all, now| {
            // A conflict reloads the room, which may then need more.
            require_protocol(room.protocol(), protocol)?;
            room.apply(who, &join, all, now)
        });
        joined.await?;
        if arrival.replaces_sockets {
            self.audience.evict(&Refused::TooManyTabs, |member| {
                member.visitor.token_hash == who
            });
        }
        self.audience.add(Member {
            visitor,
            protocol,
            mailbox,
        });
        self.audience_changed(store).await;
        Ok(())
    }

    pub async fn leave(&mut self, store: &Store, mailbox: &Arc<Mailbox>) {
        self.audience.remove(mailbox);
        self.audience_changed(store).await;
    }

    pub async fn set_hidden(&mut self, store: &Store, mailbox: &Arc<Mailbox>, hidden: bool) {
        let before = self.audience.presence();
        self.audience.set_hidden(mailbox, hidden);
        let after = self.audience.presence();
        if after != before {
            self.replica.set_local_presence(store, after);
            self.sync(store).await;
        }
    }

    /// Returns the room as it was before, if the command changed it.
    pub async fn act(
        &mut self,
        store: &Store,
        who: TokenHash,
        command: &Command,
    ) -> Result<Option<Box<Room>>, Refused> {
        if let Command::AnswerClaim { grant: false, .. } = command {
            Box::pin(self.announce_decline(store, who, command)).await?;
        }
        let saved = self
            .replica
            .update(store, |room, all, now| room.apply(who, command, all, now));
        let saved = saved.await;
        let mut changed = self.replica.take_changed();
        let renamed = saved.is_ok() && matches!(command, Command::Rename { .. });
        if let (true, Command::Rename { name }) = (renamed, command) {
            self.audience.rename(who, name.as_ref());
            self.replica
                .set_local_presence(store, self.audience.presence());
            // A watcher's name shows only on their claim.
            changed |= self.replica.room()?.is_claimed_by(who);
        }
        if changed {
            self.broadcast();
        }
        let before = saved?;
        if before.is_some() && matches!(command, Command::Sow { .. }) {
            METRICS.moves.inc();
        }
        if renamed {
            Box::pin(self.sync(store)).await;
        }
        Ok(before)
    }

    pub fn post_room(&self, who: TokenHash, mailbox: &Mailbox) -> Result<(), Refused> {
        let (room, presence) = (self.replica.room()?, self.replica.presence());
        mailbox.post_room(audience::room_message(room, room.viewpoint(who), presence));
        Ok(())
    }

    pub fn post_claim_declined(&self, claimant: TokenHash) {
        for member in self.audience.sockets_of(claimant) {
            member.mailbox.post_claim_declined();
        }
    }

    pub fn probe(&self, probe: &Probe) {
        let sockets = self.audience.sockets_of(probe.who);
        for member in sockets.filter(|member| !member.visitor.hidden) {
            member.mailbox.post_probe(probe.clone());
        }
    }

    pub async fn react(
        &self,
        store: &Store,
        who: TokenHash,
        reaction: Reaction,
    ) -> Result<(), Refused> {
        let from = self.replica.room()?.seat_of(who).ok_or(Refused::Watching)?;
        if let Some(shared) = store.shared() {
            let code = self.replica.code().clone();
            let news = Notification::Reaction {
                code,
                from,
                reaction,
            };
            shared.publish(self.replica.code(), &news).await?;
        }
        self.broadcast_reaction(from, reaction);
        Ok(())
    }

    pub fn broadcast_reaction(&self, from: Side, reaction: Reaction) {
        self.audience.broadcast_reaction(from, reaction);
    }

    pub fn dismiss(&self, mail: &Mail) {
        self.audience.dismiss(mail);
    }

    pub fn needs_sync(&self, now: Time, up_for: Duration) -> bool {
        let unsettled = |room: &Room| room.settle(self.replica.presence(), now, up_for).is_some();
        self.replica.needs_sync() || self.replica.room().is_ok_and(unsettled)
    }

    /// Brings the store and the sockets up to date. The next sweep retries whatever fails.
    pub async fn sync(&mut self, store: &Store) {
        if self.sync_with_store(store).await {
            self.broadcast();
        }
    }

    /// Before the save, so that on every relay the claimant hears why before their claim vanishes.
    async fn announce_decline(
        &mut self,
        store: &Store,
        who: TokenHash,
        decline: &Command,
    ) -> Result<(), Refused> {
        self.replica.refresh(store).await?;
        let (room, code) = (self.replica.room()?, self.replica.code());
        let verdict = room.apply(who, decline, self.replica.presence(), Time::now());
        let Some(claimant) = room.claimant().filter(|_| verdict.is_ok()) else {
            return Ok(());
        };
        if let Some(shared) = store.shared() {
            let news = Notification::ClaimDeclined {
                code: code.clone(),
                claimant,
            };
            shared.publish(code, &news).await?;
        }
        self.post_claim_declined(claimant);
        Ok(())
    }

    fn require_space_to_watch(&self, who: TokenHash) -> Result<(), Refused> {
        let watchers = self.replica.room()?.watchers(self.replica.presence());
        let others = watchers.filter(|watcher| watcher.token_hash != who).count();
        if others >= MAX_WATCHERS || self.audience.sockets() >= MAX_SOCKETS_PER_ROOM {
            return Err(Refused::TooManyWatchers);
        }
        Ok(())
    }

    async fn audience_changed(&mut self, store: &Store) {
        self.replica
            .set_local_presence(store, self.audience.presence());
        Box::pin(self.sync_with_store(store)).await;
        self.broadcast();
    }

    /// Says whether the room has changed since it was last broadcast.
    async fn sync_with_store(&mut self, store: &Store) -> bool {
        let mut outcome = self.replica.sync(store).await;
        if outcome.is_ok() && self.needs_sync(Time::now(), store.up_for()) {
            let settled = self.replica.update(store, |room, all, now| {
                Ok(room.settle(all, now, store.up_for()))
            });
            outcome = settled.await.map(drop);
        }
        if let Err(refused) = outcome {
            tracing::debug!(room = %self.replica.code(), %refused, "a room could not be synced");
        }
        self.replica.take_changed()
    }

    fn broadcast(&mut self) {
        // A newer relay may have changed the room into one that needs more.
        let needed = self.replica.protocol();
        self.audience
            .evict(&Refused::UpdateNeeded, |member| member.protocol < needed);
        match self.replica.room() {
            Ok(room) => self.audience.broadcast(room, self.replica.presence()),
            Err(refused) => self.dismiss(&Mail::Dismissed(refused)),
        }
    }
}

fn require_protocol(needed: u32, understood: u32) -> Result<(), Refused> {
    (understood >= needed)
        .then_some(())
        .ok_or(Refused::UpdateNeeded)
}
