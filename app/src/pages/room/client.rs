//! Ties a room to its socket and to storage.

use leptos::prelude::*;
use mancala_engine::{Pit, Side};
use mancala_model::online::hand_over::ShownPass;
use mancala_model::online::{
    Action, Incoming, Response, RoomClient, RoomState, Screen, SeatChange, SeatLoss,
};
use mancala_model::saves::Rooms;
use mancala_model::words::online;
use mancala_protocol::{
    ClientMessage, Code, DetailedRefusal, Pass, Reaction, RoomExtras, RoomView,
};
use mancala_words::t;

use crate::browser::connection::{Connection, SocketEvent};
use crate::browser::{clock, events, relay, timer};
use crate::reactive::{flag, watch};
use crate::services::{App, Prefs, notices, outbox, rooms, saves, tokens};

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

    pub fn has_alerts(self) -> Memo<bool> {
        flag(move || self.read(|state| state.extras.alerts))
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
    fn adopt_outbox(self) {
        let saved = outbox::waiting(&self.code());
        self.act(|state| state.adopt(&saved));
    }

    pub fn ask(self, change: SeatChange) {
        let message = self.room.write_untracked().ask(change);
        self.connection.send(&message);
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

    fn handle(self, event: SocketEvent) {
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

    fn send_pending(self) {
        let next = untrack(|| self.read(RoomState::next_message));
        let sent = std::mem::replace(&mut self.notes.write_value().sent, next.clone());
        if let Some(next) = next.filter(|next| sent.as_ref() != Some(next)) {
            self.connection.send(&next);
        }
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
            return notices::show_on_this_page(online::seat_lost(loss).1);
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
        let ended = self.read(|state| state.extras.ended);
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
