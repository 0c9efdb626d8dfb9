//! The sockets that have one room open on this relay.

use std::sync::Arc;

use bytestring::ByteString;
use mancala_engine::Side;
use mancala_protocol::{Reaction, RoomExtras, RoomView, ServerMessage};
use serde::Serialize;

use super::mailbox::{Mail, Mailbox};
use crate::json;
use crate::limits::MAX_SOCKETS_PER_TOKEN;
use crate::refused::Refused;
use crate::room::{DisplayName, Presence, Room, TokenHash, Viewpoint, Visitor};

/// One socket. It is known by its mailbox, so an old one that closes late takes nobody else with it.
pub struct Member {
    pub visitor: Visitor,
    pub protocol: u32,
    pub mailbox: Arc<Mailbox>,
}

#[derive(Default)]
pub struct Audience {
    /// Oldest first.
    members: Vec<Member>,
}

impl Audience {
    pub const fn sockets(&self) -> usize {
        self.members.len()
    }

    pub fn presence(&self) -> Presence {
        self.members.iter().map(|member| &member.visitor).collect()
    }

    pub fn add(&mut self, member: Member) {
        let who = member.visitor.token_hash;
        if member.visitor.name.is_some() {
            self.rename(who, member.visitor.name.as_ref());
        }
        let is_same = |other: &Member| other.visitor.token_hash == who;
        if self.sockets_of(who).count() >= MAX_SOCKETS_PER_TOKEN
            && let Some(oldest) = self.members.iter().position(is_same)
        {
            let Member { mailbox, .. } = self.members.remove(oldest);
            mailbox.post_last(Mail::Dismissed(Refused::TooManyTabs));
        }
        self.members.reserve_exact(1);
        self.members.push(member);
    }

    pub fn remove(&mut self, mailbox: &Arc<Mailbox>) {
        self.members
            .retain(|member| !Arc::ptr_eq(&member.mailbox, mailbox));
    }

    /// Closes the sockets that `chosen` picks, and sends them nothing more.
    pub fn evict(&mut self, refused: &Refused, chosen: impl Fn(&Member) -> bool) {
        for member in self.members.extract_if(.., |member| chosen(member)) {
            member.mailbox.post_last(Mail::Dismissed(refused.clone()));
        }
    }

    pub fn rename(&mut self, who: TokenHash, name: Option<&DisplayName>) {
        for Member { visitor, .. } in &mut self.members {
            if visitor.token_hash == who {
                visitor.name = name.cloned();
            }
        }
    }

    pub fn set_hidden(&mut self, mailbox: &Arc<Mailbox>, hidden: bool) {
        for member in &mut self.members {
            if Arc::ptr_eq(&member.mailbox, mailbox) {
                member.visitor.hidden = hidden;
            }
        }
    }

    pub fn sockets_of(&self, who: TokenHash) -> impl Iterator<Item = &Member> {
        let members = self.members.iter();
        members.filter(move |member| member.visitor.token_hash == who)
    }

    /// Posts the room to every socket, writing it out once for each viewpoint.
    pub fn broadcast(&self, room: &Room, presence: &Presence) {
        let mut written: Vec<(Viewpoint, ByteString)> = Vec::new();
        for member in &self.members {
            let viewpoint = room.viewpoint(member.visitor.token_hash);
            let at = written.iter().position(|(v, _)| *v == viewpoint);
            let at = at.unwrap_or_else(|| {
                written.push((viewpoint, room_message(room, viewpoint, presence)));
                written.len() - 1
            });
            member.mailbox.post_room(written[at].1.clone());
        }
    }

    pub fn broadcast_reaction(&self, from: Side, reaction: Reaction) {
        let text = ByteString::from(json::write(&ServerMessage::Reaction { from, reaction }));
        for member in &self.members {
            member.mailbox.post_reaction(text.clone());
        }
    }

    pub fn dismiss(&self, mail: &Mail) {
        for member in &self.members {
            member.mailbox.post_last(mail.clone());
        }
    }
}

/// `ServerMessage::Room`, with the fields that came after it.
#[derive(Serialize)]
#[serde(tag = "type", rename = "room")]
struct RoomMessage {
    #[serde(flatten)]
    view: RoomView,
    #[serde(flatten)]
    extras: RoomExtras,
}

pub fn room_message(room: &Room, viewpoint: Viewpoint, presence: &Presence) -> ByteString {
    let (view, extras) = (room.view(viewpoint, presence), room.extras(viewpoint));
    json::write(&RoomMessage { view, extras }).into()
}
