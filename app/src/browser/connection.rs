//! A socket to one room that keeps coming back.

use gloo_events::EventListener;
use leptos::prelude::*;
use mancala_model::online::link::{HEARTBEAT_MS, MISSED_HEARTBEATS, retry_delay_ms};
use mancala_protocol::{ClientMessage, ServerMessage};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use super::dom::{self, Timer};

pub enum Happening {
    /// A new socket is open, and waits for a join.
    Opened,
    Heard(Box<ServerMessage>),
    /// A good moment to say again whatever has had no answer.
    Heartbeat,
}

/// Dropping it silences it, so an old socket's late events reach nobody.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close_with_code(1000);
    }
}

#[derive(Default)]
struct State {
    url: Option<String>,
    socket: Option<Socket>,
    report: Option<Callback<Happening>>,
    failures: u32,
    silent_beats: u32,
}

#[derive(Clone, Copy)]
pub struct Connection {
    state: StoredValue<State, LocalStorage>,
    timer: Timer,
    /// The last try failed, or the socket has gone quiet.
    pub lost: RwSignal<bool>,
}

impl Connection {
    pub fn new() -> Self {
        Self {
            state: StoredValue::new_local(State::default()),
            timer: Timer::new(),
            lost: RwSignal::new(false),
        }
    }

    pub fn open(self, url: String, report: Callback<Happening>) {
        self.state.set_value(State {
            url: Some(url),
            report: Some(report),
            ..State::default()
        });
        // After a sleep or a change of network the old socket may look open and be dead.
        let wake = move |_: &Event| {
            if !document().hidden() {
                self.reconnect();
            }
        };
        dom::listen(&document(), "visibilitychange", wake);
        dom::listen(&document(), "resume", wake);
        dom::listen(&window(), "online", move |_| self.reconnect());
        dom::listen(&window(), "offline", move |_| self.lost.set(true));
        self.reconnect();
    }

    /// Hangs up for good.
    pub fn close(self) {
        self.timer.clear();
        self.state.set_value(State::default());
    }

    /// Sends `message` if it can. What must arrive is sent again on [`Happening::Heartbeat`].
    pub fn send(self, message: &ClientMessage) {
        if let (Some(open), Ok(text)) = (
            &self.state.read_value().socket,
            serde_json::to_string(message),
        ) && open.socket.ready_state() == WebSocket::OPEN
        {
            _ = open.socket.send_with_str(&text);
        }
    }

    pub fn reconnect(self) {
        let Some(url) = self.state.read_value().url.clone() else {
            return;
        };
        let Ok(socket) = WebSocket::new(&url) else {
            return self.fail();
        };
        let _listeners = [
            dom::listener(
                &socket,
                "open",
                Box::new(move |_| self.report(Happening::Opened)),
            ),
            dom::listener(
                &socket,
                "message",
                Box::new(move |event| self.hear(event.unchecked_ref())),
            ),
            dom::listener(&socket, "close", Box::new(move |_| self.fail())),
        ];
        let mut state = self.state.write_value();
        (state.socket, state.silent_beats) = (Some(Socket { socket, _listeners }), 0);
        self.timer.set(HEARTBEAT_MS, move || self.beat());
    }

    fn report(self, happening: Happening) {
        let report = self.state.read_value().report;
        if let Some(report) = report {
            report.run(happening);
        }
    }

    fn hear(self, event: &MessageEvent) {
        self.state.write_value().silent_beats = 0;
        let Some(message) = event
            .data()
            .as_string()
            .as_deref()
            .and_then(ServerMessage::parse)
        else {
            return;
        };
        if matches!(message, ServerMessage::Room(_) | ServerMessage::Pong) {
            self.state.write_value().failures = 0;
            self.lost.maybe_update(std::mem::take);
        }
        self.report(Happening::Heard(Box::new(message)));
    }

    fn beat(self) {
        self.state.write_value().silent_beats += 1;
        let silent_beats = self.state.read_value().silent_beats;
        if silent_beats >= MISSED_HEARTBEATS {
            return self.fail();
        }
        self.timer.set(HEARTBEAT_MS, move || self.beat());
        self.send(&ClientMessage::Ping);
        self.report(Happening::Heartbeat);
    }

    fn fail(self) {
        let mut state = self.state.write_value();
        self.timer
            .set(retry_delay_ms(state.failures, dom::random()), move || {
                self.reconnect()
            });
        (state.socket, state.failures) = (None, state.failures.saturating_add(1));
        self.lost.set(true);
    }
}
