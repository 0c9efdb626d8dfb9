//! The sockets that have one room open on this relay.

use std::sync::Arc;

use bytestring::ByteString;
use mancala_engine::Side;
use mancala_protocol::{Reaction, ServerMessage};

use super::mailbox::{Mail, Mailbox};
use crate::json;
use crate::limits::MAX_SOCKETS_PER_TOKEN;
use crate::refused::Refused;
use crate::room::{Name, Presence, Room, TokenHash, Viewpoint, Visitor};

#[derive(Default)]
pub struct Audience {
    /// Oldest first. A socket is known by its mailbox, so an old one that closes late takes nobody
    /// else with it.
    sockets: Vec<(Visitor, Arc<Mailbox>)>,
}

impl Audience {
    pub const fn sockets(&self) -> usize {
        self.sockets.len()
    }

    pub fn presence(&self) -> Presence {
        self.visitors().collect()
    }

    pub fn add(&mut self, visitor: Visitor, mailbox: Arc<Mailbox>) {
        let token_hash = visitor.token_hash;
        if visitor.name.is_some() {
            self.rename(token_hash, visitor.name.as_ref());
        }
        if self
            .visitors()
            .filter(|v| v.token_hash == token_hash)
            .count()
            >= MAX_SOCKETS_PER_TOKEN
            && let Some(oldest) = self
                .sockets
                .iter()
                .position(|(v, _)| v.token_hash == token_hash)
        {
            let (_, mailbox) = self.sockets.remove(oldest);
            mailbox.post_last(Mail::Dismissed(Refused::TooManyTabs));
        }
        self.sockets.push((visitor, mailbox));
    }

    pub fn remove(&mut self, mailbox: &Arc<Mailbox>) {
        self.sockets.retain(|(_, m)| !Arc::ptr_eq(m, mailbox));
    }

    pub fn rename(&mut self, token_hash: TokenHash, name: Option<&Name>) {
        for (visitor, _) in self
            .sockets
            .iter_mut()
            .filter(|(v, _)| v.token_hash == token_hash)
        {
            visitor.name = name.cloned();
        }
    }

    /// Posts the room to every socket, writing it out once for each viewpoint.
    pub fn broadcast(&self, room: &Room, presence: &Presence) {
        let mut written: Vec<(Viewpoint, ByteString)> = Vec::new();
        for (visitor, mailbox) in &self.sockets {
            let viewpoint = room.viewpoint(visitor.token_hash);
            let at = written.iter().position(|(v, _)| *v == viewpoint);
            let at = at.unwrap_or_else(|| {
                written.push((viewpoint, room_message(room, viewpoint, presence)));
                written.len() - 1
            });
            mailbox.post_room(written[at].1.clone());
        }
    }

    pub fn broadcast_reaction(&self, from: Side, reaction: Reaction) {
        let text = ByteString::from(json::write(&ServerMessage::Reaction { from, reaction }));
        for (_, mailbox) in &self.sockets {
            mailbox.post_reaction(text.clone());
        }
    }

    pub fn dismiss(&self, mail: &Mail) {
        for (_, mailbox) in &self.sockets {
            mailbox.post_last(mail.clone());
        }
    }

    fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.sockets.iter().map(|(visitor, _)| visitor)
    }
}

pub fn room_message(room: &Room, viewpoint: Viewpoint, presence: &Presence) -> ByteString {
    json::write(&ServerMessage::Room(room.view(viewpoint, presence))).into()
}
