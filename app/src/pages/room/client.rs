//! Ties a room to its socket and to storage.

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::{Incoming, Response, RoomClient, RoomState};
use mancala_model::saves::{History, KnownRoom, Rooms};
use mancala_model::words::online;
use mancala_protocol::{ClientMessage, Code, DetailedRefusal, Reaction, RoomView};
use mancala_words::t;

use crate::browser::connection::{Connection, SocketEvent};
use crate::browser::{clock, relay};
use crate::services::{App, Prefs, notices, saves, tokens};

#[derive(Clone, Copy)]
pub struct Client {
    pub room: RwSignal<RoomClient>,
    pub reaction: RwSignal<Option<(Side, Reaction)>>,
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
    /// What has been put in the list of rooms.
    listed: Option<KnownRoom>,
}

impl Client {
    pub fn connect(code: Code) -> Self {
        let notes = Notes {
            tab_token: tokens::for_tab(&code),
            code,
            name: None,
            sent: None,
            listed: None,
        };
        let client = Self {
            room: RwSignal::default(),
            reaction: RwSignal::new(None),
            connection: Connection::new(),
            notes: StoredValue::new(notes),
            prefs: App::get().prefs,
        };
        client
            .connection
            .report_to(Callback::new(move |event| untrack(|| client.handle(event))));
        client.open();
        client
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

    pub fn is_second_player(self) -> bool {
        self.notes.read_value().tab_token.is_some()
    }

    pub fn join_as_second_player(self) {
        let token = tokens::make_for_tab(&self.code());
        self.notes.write_value().tab_token = Some(token);
        self.connection.reconnect();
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
                Incoming::Room(room) => self.receive(*room),
                Incoming::UnreadableRoom => self.room.write().receive_unreadable(),
                Incoming::Refusal(refusal) => self.refused(&refusal),
                Incoming::Reaction(from, reaction) => self.reaction.set(Some((from, reaction))),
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
    }

    fn send_pending(self) {
        let next = untrack(|| self.read(RoomState::next_message));
        let sent = std::mem::replace(&mut self.notes.write_value().sent, next.clone());
        if let Some(next) = next.filter(|next| sent.as_ref() != Some(next)) {
            self.connection.send(&next);
        }
    }

    fn receive(self, room: RoomView) {
        self.room.write().receive(room);
        self.send_pending();
        if !self.is_second_player() {
            self.remember();
        }
    }

    /// Keeps the list of rooms and the history up to date. Most messages change neither.
    fn remember(self) {
        let code = self.code();
        let finished = self.read(|state| state.finished_game(&code, clock::now_ms()));
        let recorded = finished.as_ref().map(|game| game.id.clone());
        let known = self.read(|state| state.known_room(&code));
        let known = known.map(|known| KnownRoom { recorded, ..known });
        if std::mem::replace(&mut self.notes.write_value().listed, known.clone()) == known {
            return;
        }
        let Some(mut known) = known else {
            return saves::update(|rooms: &mut Rooms| rooms.forget(&code));
        };
        let listed = saves::load::<Rooms>().get(&code).cloned();
        if let Some(game) =
            finished.filter(|_| listed.is_none_or(|it| it.recorded != known.recorded))
        {
            saves::update(|history: &mut History| history.add(&game));
            known
                .recorded
                .take_if(|_| !saves::read(|device| device.is_durable()));
        }
        saves::update(|rooms: &mut Rooms| rooms.keep(known));
    }

    fn refused(self, refusal: &DetailedRefusal) {
        let response = self.room.write().refused(refusal);
        match response {
            Response::Nothing => {}
            Response::Notify => notices::show_on_this_page(online::refusal(refusal)),
            Response::HangUp => self.connection.close(),
            Response::ForgetRoom => {
                self.connection.close();
                saves::update(|rooms: &mut Rooms| rooms.forget(&self.code()));
            }
        }
    }
}
