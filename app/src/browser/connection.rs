//! A socket to one room that keeps coming back.

use gloo_events::EventListener;
use leptos::prelude::*;
use mancala_model::online::Incoming;
use mancala_model::online::retry::{
    HEARTBEAT_MS, MISSED_HEARTBEATS, may_reconnect, retry_delay_ms, should_probe,
};
use mancala_protocol::ClientMessage;
use wasm_bindgen::JsCast;
use web_sys::{CloseEvent, Event, MessageEvent, WebSocket};

use super::events::{listen, listener};
use super::timer::Timer;
use super::{random, relay};

pub enum SocketEvent {
    /// A new socket is open, and waits for a join.
    Opened,
    Received(Incoming),
    /// A good moment to say again whatever has had no answer.
    Heartbeat,
    /// The relay hung up for good. Nothing more happens until [`Connection::open`].
    Closed,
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
    report: Option<Callback<SocketEvent>>,
    failures: u32,
    silent_beats: u32,
    /// Counts the tries, so that the answer to an old probe starts nothing.
    tries: u32,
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
        let connection = Self {
            state: StoredValue::new_local(State::default()),
            timer: Timer::new(),
            lost: RwSignal::new(false),
        };
        connection.follow_network();
        connection
    }

    pub fn report_to(self, report: Callback<SocketEvent>) {
        self.state.write_value().report = Some(report);
    }

    pub fn open(self, url: String) {
        self.state.write_value().url = Some(url);
        self.reconnect();
    }

    fn follow_network(self) {
        // After a sleep or a change of network the old socket may look open and be dead.
        let wake = move |_: &Event| {
            if !document().hidden() {
                self.reconnect();
            }
        };
        listen(&document(), "visibilitychange", wake);
        listen(&document(), "resume", wake);
        listen(&window(), "online", move |_| self.reconnect());
        listen(&window(), "offline", move |_| self.lost.set(true));
    }

    /// Hangs up for good.
    pub fn close(self) {
        self.timer.clear();
        self.state
            .update_value(|state| (state.url, state.socket) = (None, None));
    }

    /// Sends `message` if it can. What must arrive is sent again on [`SocketEvent::Heartbeat`].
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
        let mut state = self.state.write_value();
        state.tries = state.tries.wrapping_add(1);
        let (this_try, probes) = (
            state.tries,
            state.url.is_some() && should_probe(state.failures),
        );
        drop(state);
        if !probes {
            return self.open_socket();
        }
        self.timer.clear();
        wasm_bindgen_futures::spawn_local(async move {
            let is_there = relay::is_there().await;
            let is_latest = |state: &State| state.tries == this_try && state.url.is_some();
            match self.state.try_with_value(is_latest) {
                Some(true) if is_there => self.open_socket(),
                Some(true) => self.fail(),
                _ => {}
            }
        });
    }

    fn open_socket(self) {
        let Some(url) = self.state.read_value().url.clone() else {
            return;
        };
        let Ok(socket) = WebSocket::new(&url) else {
            return self.fail();
        };
        let _listeners = [
            listener(&socket, "open", move |_| self.report(SocketEvent::Opened)),
            listener(&socket, "message", move |event| {
                self.receive(event.unchecked_ref())
            }),
            listener(&socket, "close", move |event| {
                self.closed(event.unchecked_ref())
            }),
        ];
        let mut state = self.state.write_value();
        (state.socket, state.silent_beats) = (Some(Socket { socket, _listeners }), 0);
        self.timer.set(HEARTBEAT_MS, move || self.beat());
    }

    fn report(self, event: SocketEvent) {
        let report = self.state.read_value().report;
        if let Some(report) = report {
            report.run(event);
        }
    }

    fn receive(self, event: &MessageEvent) {
        self.state.write_value().silent_beats = 0;
        let Some(message) = event
            .data()
            .as_string()
            .as_deref()
            .and_then(Incoming::parse)
        else {
            return;
        };
        if message.proves_connection() {
            self.state.write_value().failures = 0;
            self.lost.maybe_update(std::mem::take);
        }
        self.report(SocketEvent::Received(message));
    }

    fn closed(self, event: &CloseEvent) {
        if may_reconnect(event.code()) {
            return self.fail();
        }
        self.report(SocketEvent::Closed);
        self.close();
    }

    fn beat(self) {
        self.state.write_value().silent_beats += 1;
        let silent_beats = self.state.read_value().silent_beats;
        if silent_beats >= MISSED_HEARTBEATS {
            return self.fail();
        }
        self.timer.set(HEARTBEAT_MS, move || self.beat());
        self.send(&ClientMessage::Ping);
        self.report(SocketEvent::Heartbeat);
    }

    fn fail(self) {
        let mut state = self.state.write_value();
        self.timer.set(
            retry_delay_ms(state.failures, random::number()),
            move || self.reconnect(),
        );
        (state.socket, state.failures) = (None, state.failures.saturating_add(1));
        self.lost.set(true);
    }
}
