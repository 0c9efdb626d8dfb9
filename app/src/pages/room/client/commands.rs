//! What the player does: saved, then shown, then sent until the relay has it.

use leptos::prelude::*;
use mancala_engine::Pit;
use mancala_model::online::{Action, RoomState, SeatChange};
use mancala_protocol::ClientMessage;

use super::Client;
use crate::services::outbox;

impl Client {
    /// Changes the room's state, and tells the relay whatever follows from that.
    pub fn act(self, change: impl FnOnce(&mut RoomState)) {
        self.room.update(|room| _ = room.state.as_mut().map(change));
        self.send_pending();
    }

    pub fn sow(self, pit: Pit) {
        self.perform(untrack(|| self.read(|state| state.sowing(pit))));
    }

    pub fn request(self, action: Action) {
        self.perform(untrack(|| self.read(|state| state.asking(action))));
    }

    /// Saves a command, and only then shows it and sends it.
    fn perform(self, message: Option<ClientMessage>) {
        if let Some(message) = &message {
            outbox::put(&self.code(), message.clone());
        }
        self.act(|state| state.adopt(message.as_slice()));
    }

    /// Takes up what was saved before a reload, or by another tab.
    pub(super) fn adopt_outbox(self) {
        let saved = outbox::waiting(&self.code());
        self.act(|state| state.adopt(&saved));
    }

    pub fn ask(self, change: SeatChange) {
        let message = self.room.write_untracked().ask(change);
        self.connection.send(&message);
    }

    pub(super) fn send_pending(self) {
        let next = untrack(|| self.read(RoomState::next_message));
        let sent = std::mem::replace(&mut self.notes.write_value().sent, next.clone());
        if let Some(next) = next.filter(|next| sent.as_ref() != Some(next)) {
            self.connection.send(&next);
        }
    }
}
