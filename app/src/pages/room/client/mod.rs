//! Ties a room to its socket and to storage.

mod commands;
mod socket;

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::hand_over::ShownPass;
use mancala_model::online::{RoomClient, RoomState};
use mancala_model::saves::Rooms;
use mancala_model::words::{games, online};
use mancala_protocol::{ClientMessage, Code, Reaction};
use mancala_words::t;

use crate::browser::connection::Connection;
use crate::browser::{events, relay, timer};
use crate::reactive::{flag, watch};
use crate::services::{App, Prefs, rooms, saves, tokens};

/// How long typing has to pause before a name is sent.
const TYPING_MS: u32 = 400;

#[derive(Clone, Copy)]
pub struct Client {
    pub room: RwSignal<RoomClient>,
    pub reaction: RwSignal<Option<(Side, Reaction)>>,
    pub pass: RwSignal<Option<ShownPass>>,
    /// Why the relay gave no pass.
    pub pass_problem: RwSignal<Option<String>>,
    /// Counts the sockets that have joined. Whatever an earlier one was asked may have been lost.
    pub sockets: RwSignal<u32>,
    pub connection: Connection,
    notes: StoredValue<Notes>,
    prefs: Prefs,
}

struct Notes {
    code: Code,
    /// Set when this tab alone plays the other side.
    tab_token: Option<String>,
    /// The name that the relay has been given.
    name: Option<String>,
    /// What this socket has sent and not yet seen accepted.
    sent: Option<ClientMessage>,
    /// The game and the ply that this page has shown.
    seen: Option<(u32, usize)>,
}

impl Client {
    pub fn connect(code: Code) -> Self {
        let tab_token = tokens::for_tab(&code);
        let known = saves::load::<Rooms>().known(&code).cloned();
        let held = known.filter(|room| !room.elsewhere && tab_token.is_none());
        let notes = Notes {
            tab_token,
            code,
            name: None,
            sent: None,
            seen: None,
        };
        let client = Self {
            room: RwSignal::new(RoomClient::holding(held.map(|room| room.side))),
            pass: RwSignal::new(None),
            pass_problem: RwSignal::new(None),
            sockets: RwSignal::new(0),
            reaction: RwSignal::new(None),
            connection: Connection::new(),
            notes: StoredValue::new(notes),
            prefs: App::get().prefs,
        };
        client
            .connection
            .report_to(Callback::new(move |event| untrack(|| client.handle(event))));
        client.open();
        client.follow_device();
        client
    }

    /// Follows what may change outside this page: the name, the outbox, and whether it can be seen.
    fn follow_device(self) {
        watch(move || {
            _ = self.prefs.get();
            timer::after(TYPING_MS, move || self.sync_name());
        });
        watch(move || self.adopt_outbox());
        events::listen(&document(), "visibilitychange", move |_| {
            self.say_if_looking()
        });
    }

    fn say_if_looking(self) {
        let looking = !document().hidden();
        self.connection.send(&ClientMessage::Looking { looking });
    }

    pub fn open(self) {
        self.room.write().clear_trouble();
        self.connection.open(relay::socket_url(&self.code()));
    }

    pub fn code(self) -> Code {
        self.notes.read_value().code.clone()
    }

    /// Reads the room's state, which the lobby and the game always have.
    pub fn read<T: Default>(self, read: impl FnOnce(&RoomState) -> T) -> T {
        self.room
            .read()
            .state
            .as_ref()
            .map(read)
            .unwrap_or_default()
    }

    /// `title`, with the name of the room's game unless that is Kalah.
    pub fn titled(self, title: String) -> String {
        games::titled(untrack(|| self.read(RoomState::rules)), title)
    }

    pub fn has_alerts(self) -> Memo<bool> {
        flag(move || self.read(|state| state.extras().alerts))
    }

    /// Trouble with the connection, in a few words.
    pub fn trouble(self) -> Option<String> {
        if self.connection.lost.get() {
            return Some(t!(room_reconnecting));
        }
        self.room
            .read()
            .refusal
            .is_some()
            .then(|| t!(room_relay_busy))
    }

    /// Why the room cannot be joined.
    pub fn failure(self) -> String {
        online::failure(self.room.read().refusal.as_ref())
    }

    /// The game and the ply up to which this player has watched.
    pub fn seen(self) -> Option<(u32, usize)> {
        let before = || rooms::seen(&self.code());
        self.notes.read_value().seen.or_else(before)
    }

    pub fn mark_seen(self, ply: usize) {
        let (game, seat) = self.read(|state| (state.room().game, state.seat()));
        self.notes.write_value().seen = Some((game, ply));
        if seat.is_some() {
            rooms::mark_seen(&self.code(), game, ply);
        }
    }

    pub fn is_second_player(self) -> bool {
        self.notes.read_value().tab_token.is_some()
    }

    pub fn join_as_second_player(self) {
        let token = tokens::make_for_tab(&self.code());
        self.notes.write_value().tab_token = Some(token);
        self.join_afresh();
    }

    /// Joins as someone who has had no seat here.
    pub fn join_afresh(self) {
        self.room.set(RoomClient::default());
        self.pass.set(None);
        self.open();
    }

    /// Passes on a change of name.
    pub fn sync_name(self) {
        let name = self.name();
        if std::mem::replace(&mut self.notes.write_value().name, name.clone()) != name {
            self.connection.send(&ClientMessage::Rename { name });
        }
    }

    fn name(self) -> Option<String> {
        let name = self.prefs.now().shared_name();
        name.filter(|_| !self.is_second_player())
    }
}
