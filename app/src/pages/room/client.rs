//! Ties a visit to a room to its socket and to storage.

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::Visit;
use mancala_model::saves::{History, KnownRoom, Rooms};
use mancala_model::words::online;
use mancala_protocol::{
    ClientMessage, Code, Reaction, Refusal, RefusalCode, RoomView, ServerMessage,
};

use crate::browser::connection::{Connection, Happening};
use crate::browser::{dom, relay, storage};
use crate::shell::{App, Prefs, notify};

#[derive(Clone, Copy)]
pub struct Client {
    /// `None` until the relay has first answered.
    pub visit: RwSignal<Option<Visit>>,
    /// What stands in the way, until the next room comes.
    pub refusal: RwSignal<Option<Refusal>>,
    pub reaction: RwSignal<Option<(Side, Reaction)>>,
    pub connection: Connection,
    state: StoredValue<State>,
    prefs: Prefs,
}

struct State {
    code: Code,
    /// Set when this tab alone plays the other side.
    tab_token: Option<String>,
    /// The name that the relay has been given.
    name: Option<String>,
    /// What this socket has sent and not yet seen accepted.
    sent: Option<ClientMessage>,
    remembered: Option<KnownRoom>,
}

impl Client {
    pub fn connect(code: Code) -> Self {
        let (url, tab_token) = (relay::socket_url(&code), relay::tab_token(&code));
        let client = Self {
            visit: RwSignal::new(None),
            refusal: RwSignal::new(None),
            reaction: RwSignal::new(None),
            connection: Connection::new(),
            state: StoredValue::new(State {
                code,
                tab_token,
                name: None,
                sent: None,
                remembered: None,
            }),
            prefs: App::get().prefs,
        };
        client.connection.open(
            url,
            Callback::new(move |happening| untrack(|| client.handle(happening))),
        );
        client
    }

    pub fn code(self) -> Code {
        self.state.read_value().code.clone()
    }

    /// Reads the visit, which the lobby and the game always have.
    pub fn read<T: Default>(self, read: impl FnOnce(&Visit) -> T) -> T {
        self.visit.read().as_ref().map(read).unwrap_or_default()
    }

    /// Trouble with the connection, in words.
    pub fn trouble(self) -> Option<String> {
        let busy = || self.refusal.read().is_some().then_some(online::RELAY_BUSY);
        self.connection
            .lost
            .get()
            .then_some(online::RECONNECTING)
            .or_else(busy)
            .map(String::from)
    }

    /// Changes the visit, and tells the relay whatever follows from that.
    pub fn act(self, change: impl FnOnce(&mut Visit)) {
        self.visit.update(|visit| _ = visit.as_mut().map(change));
        self.send_owed();
    }

    pub fn is_second_player(self) -> bool {
        self.state.read_value().tab_token.is_some()
    }

    pub fn join_as_second_player(self) {
        self.state.write_value().tab_token = Some(relay::make_tab_token(&self.code()));
        self.connection.reconnect();
    }

    /// Passes on a change of name.
    pub fn sync_name(self) {
        let name = self.name();
        if std::mem::replace(&mut self.state.write_value().name, name.clone()) != name {
            self.connection.send(&ClientMessage::Rename { name });
        }
    }

    fn name(self) -> Option<String> {
        self.prefs
            .now()
            .shared_name()
            .filter(|_| !self.is_second_player())
    }

    fn handle(self, happening: Happening) {
        match happening {
            Happening::Opened => {
                let (token, name) = (self.state.read_value().tab_token.clone(), self.name());
                self.state
                    .update_value(|state| (state.name, state.sent) = (name.clone(), None));
                self.connection.send(&ClientMessage::Join {
                    token: token.unwrap_or_else(relay::token),
                    name,
                });
            }
            Happening::Heartbeat => {
                self.state.write_value().sent = None;
                self.send_owed();
            }
            Happening::Heard(message) => match *message {
                ServerMessage::Room(room) => self.hear(room),
                ServerMessage::Error(refusal) => self.refused(refusal),
                ServerMessage::Reaction { from, reaction } => {
                    self.reaction.set(Some((from, reaction)))
                }
                _ => {}
            },
        }
    }

    fn send_owed(self) {
        let owed = self.visit.read_untracked().as_ref().and_then(Visit::owed);
        let sent = std::mem::replace(&mut self.state.write_value().sent, owed.clone());
        if let Some(owed) = owed.filter(|owed| sent.as_ref() != Some(owed)) {
            self.connection.send(&owed);
        }
    }

    fn hear(self, room: RoomView) {
        self.refusal.set(None);
        self.visit.update(|visit| match visit {
            Some(visit) => visit.hear(room),
            None => *visit = Some(Visit::new(room)),
        });
        self.send_owed();
        if !self.is_second_player() {
            self.remember();
        }
    }

    fn remember(self) {
        let code = self.code();
        let known = self.read(|visit| visit.known_room(&code));
        if std::mem::replace(&mut self.state.write_value().remembered, known.clone()) != known {
            storage::update(|rooms: &mut Rooms| match known {
                Some(known) => rooms.keep(known),
                None => rooms.forget(&code),
            });
        }
        if let Some(record) = self.read(|visit| visit.record(&code, dom::now_ms()))
            && !storage::load::<History>().has(&record.id)
        {
            storage::update(|history: &mut History| history.keep(record));
        }
    }

    fn refused(self, refusal: Refusal) {
        let is_waiting = self.read(|visit| visit.owed().is_some());
        self.visit
            .update(|visit| _ = visit.as_mut().map(|visit| visit.refused(refusal.code)));
        match refusal.code {
            RefusalCode::NoSuchRoom => {
                self.connection.close();
                storage::update(|rooms: &mut Rooms| rooms.forget(&self.code()));
            }
            // Coming back would only turn another of this player's tabs out.
            RefusalCode::RoomFull => self.connection.close(),
            _ if self.visit.read().is_none() => {}
            RefusalCode::Unavailable | RefusalCode::TooFast if is_waiting => {}
            // Another tab got there first, and the board shows what it played.
            RefusalCode::StaleMove => return,
            _ => return notify(&refusal.message),
        }
        self.refusal.set(Some(refusal));
    }
}
