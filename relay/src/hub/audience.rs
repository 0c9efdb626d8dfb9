//! The sockets that have one room open on this relay, and who has it open elsewhere.

use std::sync::Arc;

use bytestring::ByteString;
use mancala_engine::Side;
use mancala_protocol::{Reaction, ServerMessage};

use super::{Mail, Mailbox};
use crate::json;
use crate::limits::MAX_SOCKETS_A_TOKEN;
use crate::refused::Refused;
use crate::room::{Key, Name, Presence, Room, Viewpoint, Visitor};

#[derive(Default)]
pub struct Audience {
    /// Oldest first. A socket is known by its mailbox, so an old one that closes late takes nobody
    /// else with it.
    sockets: Vec<(Visitor, Arc<Mailbox>)>,
    elsewhere: Presence,
    everyone: Presence,
}

impl Audience {
    pub const fn everyone(&self) -> &Presence {
        &self.everyone
    }

    pub const fn sockets(&self) -> usize {
        self.sockets.len()
    }

    pub fn here(&self) -> Presence {
        self.visitors().collect()
    }

    pub fn add(&mut self, visitor: Visitor, mailbox: Arc<Mailbox>) {
        let key = visitor.key;
        if visitor.name.is_some() {
            self.rename(key, visitor.name.as_ref());
        }
        if self.visitors().filter(|v| v.key == key).count() >= MAX_SOCKETS_A_TOKEN
            && let Some(oldest) = self.sockets.iter().position(|(v, _)| v.key == key)
        {
            let (_, mailbox) = self.sockets.remove(oldest);
            mailbox.post_last(Mail::Dismissed(Refused::TooManyTabs));
        }
        self.sockets.push((visitor, mailbox));
        self.recount();
    }

    pub fn remove(&mut self, mailbox: &Arc<Mailbox>) {
        self.sockets.retain(|(_, m)| !Arc::ptr_eq(m, mailbox));
        self.recount();
    }

    pub fn rename(&mut self, key: Key, name: Option<&Name>) {
        for (visitor, _) in self.sockets.iter_mut().filter(|(v, _)| v.key == key) {
            visitor.name = name.cloned();
        }
        self.recount();
    }

    pub fn set_elsewhere(&mut self, elsewhere: Presence) {
        self.elsewhere = elsewhere;
        self.recount();
    }

    /// Posts the room to every socket, writing it out once for each viewpoint.
    pub fn show(&self, room: &Room) {
        let mut written: Vec<(Viewpoint, ByteString)> = Vec::new();
        for (visitor, mailbox) in &self.sockets {
            let viewpoint = room.viewpoint(visitor.key);
            let at = written.iter().position(|(v, _)| *v == viewpoint);
            let at = at.unwrap_or_else(|| {
                written.push((viewpoint, self.write(room, viewpoint)));
                written.len() - 1
            });
            mailbox.post_room(written[at].1.clone());
        }
    }

    pub fn write(&self, room: &Room, viewpoint: Viewpoint) -> ByteString {
        json::write(&ServerMessage::Room(room.view(viewpoint, &self.everyone))).into()
    }

    pub fn show_reaction(&self, from: Side, reaction: Reaction) {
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

    fn recount(&mut self) {
        self.everyone = self.visitors().chain(self.elsewhere.iter()).collect();
    }
}
