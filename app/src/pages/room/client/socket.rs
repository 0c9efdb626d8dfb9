//! What the page does when its socket opens, and with each thing that the relay says.

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::hand_over::ShownPass;
use mancala_model::online::{Incoming, Response, RoomState, Screen, SeatChange, SeatLoss};
use mancala_model::saves::Rooms;
use mancala_model::words::online;
use mancala_protocol::{ClientMessage, DetailedRefusal, Pass, RoomExtras, RoomView};
use mancala_words::t;

use super::Client;
use crate::browser::clock;
use crate::browser::connection::SocketEvent;
use crate::services::{notices, outbox, rooms, saves, tokens};

impl Client {
    pub(super) fn handle(self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.join(),
            SocketEvent::Heartbeat => {
                self.notes.write_value().sent = None;
                self.send_pending();
            }
            SocketEvent::Closed => self.room.write().closed(),
            SocketEvent::Received(message) => match message {
                Incoming::Room(room, extras) => self.receive(*room, extras),
                Incoming::UnreadableRoom => self.room.write().receive_unreadable(),
                Incoming::Refusal(refusal) => self.refused(&refusal),
                Incoming::Reaction(from, reaction) => self.reaction.set(Some((from, reaction))),
                Incoming::ClaimDeclined => self.act(RoomState::claim_declined),
                Incoming::Pass(pass) => self.receive_pass(pass),
                Incoming::Pong => {}
            },
        }
    }

    fn join(self) {
        let (token, name) = (self.notes.read_value().tab_token.clone(), self.name());
        self.notes
            .update_value(|notes| (notes.name, notes.sent) = (name.clone(), None));
        let token = token.unwrap_or_else(tokens::for_device);
        self.connection.send(&ClientMessage::Join { token, name });
        if document().hidden() {
            self.say_if_looking();
        }
        *self.sockets.write() += 1;
    }

    fn receive(self, room: RoomView, extras: RoomExtras) {
        outbox::settle(&self.code(), &room);
        let loss = self.room.write().receive(room, extras);
        if let Some(loss) = loss {
            return self.lose_seat(loss);
        }
        self.adopt_outbox();
        if !self.is_second_player() {
            self.remember();
        }
    }

    fn receive_pass(self, pass: Pass) {
        let until_ms = clock::now_ms() + u64::from(pass.seconds) * 1000;
        let digits = pass.pass;
        self.pass.set(Some(ShownPass { digits, until_ms }));
    }

    fn lose_seat(self, loss: SeatLoss) {
        if self.notes.write_value().tab_token.take().is_some() {
            tokens::forget_for_tab(&self.code());
            return self.join_afresh();
        }
        self.forget();
        if self.room.read().screen() != Screen::SeatLost(loss) {
            return notices::show_on_this_page(t!(seat_gone));
        }
        // Joining gave the host's old device the seat that is meant for their friend.
        if self.read(RoomState::seat) == Some(Side::North) {
            self.connection.send(&ClientMessage::Leave);
        }
        self.connection.close();
    }

    fn forget(self) {
        outbox::discard(&self.code());
        saves::update(|rooms: &mut Rooms| rooms.forget(&self.code()));
    }

    /// Keeps the list of rooms and the history up to date.
    fn remember(self) {
        let code = self.code();
        let ended = self.read(|state| state.extras().ended);
        let played = ended.unwrap_or_else(clock::now_ms);
        if let Some(known) = self.read(|state| state.known_room(&code)) {
            rooms::remember(known, self.read(|state| state.finished_game(&code, played)));
        }
    }

    fn refused(self, refusal: &DetailedRefusal) {
        let unsent = self.read(RoomState::unsent);
        let wants_pass = self.room.read().asked() == Some(SeatChange::HandOver);
        let response = self.room.write().refused(refusal);
        if unsent != self.read(RoomState::unsent) {
            outbox::discard(&self.code());
        }
        // A notice would lie behind the dialog that waits for the pass.
        let tell = |why| match wants_pass && self.pass.read().is_none() {
            true => self.pass_problem.set(Some(why)),
            false => notices::show_on_this_page(why),
        };
        match response {
            Response::Nothing => {}
            Response::Notify => tell(online::refusal(refusal)),
            Response::RelayTooOld => tell(t!(room_relay_too_old)),
            Response::HangUp => self.connection.close(),
            Response::ForgetRoom => {
                self.connection.close();
                self.forget();
            }
        }
    }
}
