//! What a socket can do in the room that it has joined.

use std::sync::Arc;

use mancala_protocol::{Code, PASS_DIGITS, Pass, Reaction};

use super::mailbox::Mailbox;
use super::open_room::Arrival;
use super::{Hub, SharedRoom};
use crate::refused::Refused;
use crate::room::{Command, PASS_LIFE, PassHash, TokenHash};
use crate::store::Probe;

/// One socket's place in a room, which must end with [`Self::leave`].
pub struct Membership {
    hub: Arc<Hub>,
    room: SharedRoom,
    token_hash: TokenHash,
    mailbox: Arc<Mailbox>,
    /// The probe that this socket has yet to answer.
    probe: Option<Box<Probe>>,
    is_looking: bool,
}

impl Hub {
    pub async fn join(
        self: &Arc<Self>,
        code: &Code,
        arrival: Arrival,
    ) -> Result<Membership, Refused> {
        let membership = Membership {
            hub: Arc::clone(self),
            room: self.open(code),
            token_hash: arrival.visitor.token_hash,
            mailbox: Arc::default(),
            probe: None,
            is_looking: true,
        };
        let mailbox = Arc::clone(&membership.mailbox);
        let mut room = membership.room.lock().await;
        room.join(&self.store, arrival, mailbox).await?;
        drop(room);
        Ok(membership)
    }
}

impl Membership {
    pub fn mailbox(&self) -> &Mailbox {
        &self.mailbox
    }

    pub async fn act(&self, command: &Command) -> Result<(), Refused> {
        let mut room = self.room.lock().await;
        if !self.hub.act(&mut room, self.token_hash, command).await? {
            room.post_room(self.token_hash, &self.mailbox)?;
        }
        Ok(())
    }

    pub async fn react(&self, reaction: Reaction) -> Result<(), Refused> {
        let room = self.room.lock().await;
        Box::pin(room.react(&self.hub.store, self.token_hash, reaction)).await
    }

    pub async fn offer_seat(&self) -> Result<Pass, Refused> {
        let random = getrandom::u64().map_err(|_| Refused::StoreDown)?;
        let digits = format!("{:0PASS_DIGITS$}", random % 10_u64.pow(PASS_DIGITS as u32));
        self.act(&Command::OfferSeat(PassHash::of(&digits))).await?;
        Ok(Pass::new(digits, PASS_LIFE.as_secs() as u32))
    }

    pub async fn set_looking(&mut self, looking: bool) {
        // A page that was hidden as the change went out has not shown it.
        self.probe.take_if(|_| !looking);
        self.is_looking = looking;
        let mut room = self.room.lock().await;
        room.set_hidden(&self.hub.store, &self.mailbox, !looking)
            .await;
    }

    pub fn await_answer(&mut self, probe: Box<Probe>) {
        // The page may have been hidden while the change was being saved.
        self.probe = self.is_looking.then_some(probe);
    }

    /// The socket has just been heard from.
    pub async fn note_alive(&mut self) {
        if let Some(probe) = self.probe.take() {
            Box::pin(self.hub.note_seen(*probe)).await;
        }
    }

    pub async fn leave(self) {
        let mut room = self.room.lock().await;
        room.leave(&self.hub.store, &self.mailbox).await;
    }
}
