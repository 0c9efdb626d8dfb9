//! Follows all of the player's rooms over one socket, or by requests where that cannot be had.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use mancala_model::online::watching::{self, Attempts, Heard, PATIENCE_MS, QUIET_MS, Step};
use mancala_model::online::{Reach, RoomStatus};
use mancala_model::saves::Rooms;
use mancala_protocol::{ClientMessage, Code, SeatSummary, Seats, SeatsQuery};

use crate::browser::socket::{Happening, Socket};
use crate::browser::{clock, random, relay};
use crate::reactive::{spawn, watch};
use crate::services::rooms::{self, RoomList};
use crate::services::saves;

pub fn start(list: RoomList, woke: RwSignal<bool>) {
    let (query, changed) = (StoredValue::new_local(None), RwSignal::new(true));
    watch(move || {
        let rooms: Rooms = saves::follow();
        let codes = watching::codes(&rooms, list.open.get().as_ref());
        let new = rooms.token.filter(|_| !codes.is_empty());
        let new = new.map(|token| SeatsQuery::new(token, codes));
        if !asks_the_same(query.read_value().as_ref(), new.as_ref()) {
            query.set_value(new);
            changed.set(true);
        }
    });
    // Other rooms get another socket. On the old one, an answer that was already on its way would
    // lack a new room, and so call it closed.
    watch(move || {
        changed.track();
        woke.track();
        let Some(query) = query.get_value() else {
            return list.survey.write().fall_silent(Reach::Idle);
        };
        if list.survey.read_untracked().reach() == Reach::Idle {
            list.survey.write().fall_silent(Reach::Asking);
        }
        spawn(follow(list, query));
    });
}

fn asks_the_same(old: Option<&SeatsQuery>, new: Option<&SeatsQuery>) -> bool {
    let (Some(old), Some(new)) = (old, new) else {
        return old == new;
    };
    let is_old = |code: &Code| old.codes.contains(code);
    old.token == new.token && old.codes.len() == new.codes.len() && new.codes.iter().all(is_old)
}

async fn follow(list: RoomList, query: SeatsQuery) {
    let mut attempts = Attempts::default();
    let mut step = match list.survey.read_untracked().reach() {
        Reach::Lost => Step::Ask(0),
        _ => Step::OpenSocket,
    };
    loop {
        let Step::Ask(wait_ms) = step else {
            let has_lasted = listen(list, &query).await;
            step = attempts.socket_ended(has_lasted, random::number());
            continue;
        };
        if wait_ms > 0 {
            TimeoutFuture::new(wait_ms).await;
        }
        step = match relay::seats(&query).await {
            Some(seats) => {
                hear(list, &query, &seats);
                attempts.request_answered(document().hidden())
            }
            None => {
                list.survey.write().fall_silent(Reach::Lost);
                attempts.request_failed(random::number())
            }
        };
    }
}

/// Returns when the socket is of no more use, and says whether it lived to answer a ping.
async fn listen(list: RoomList, query: &SeatsQuery) -> bool {
    let Some(socket) = Socket::open(&relay::seats_socket_url()) else {
        return false;
    };
    let (mut has_lasted, mut is_answer_due) = (false, true);
    loop {
        let wait_ms = if is_answer_due { PATIENCE_MS } else { QUIET_MS };
        match socket.next(wait_ms).await {
            Happening::Opened => {
                let SeatsQuery { token, codes, .. } = query.clone();
                socket.send(&ClientMessage::Watch { token, codes });
            }
            Happening::Text(text) => {
                match Heard::parse(&text) {
                    Heard::Seats(seats) => hear(list, query, &seats),
                    Heard::Pong => has_lasted = true,
                    Heard::Trouble => return false,
                    Heard::Other => continue,
                }
                is_answer_due = false;
            }
            Happening::Silence if !is_answer_due => {
                socket.send(&ClientMessage::Ping);
                is_answer_due = true;
            }
            Happening::Silence | Happening::Closed => return has_lasted,
        }
    }
}

fn hear(list: RoomList, query: &SeatsQuery, seats: &Seats) {
    list.survey.write().hear_all(&seats.rooms);
    // Last first, so that the rooms that have changed keep their order at the head of the list.
    for code in query.codes.iter().rev() {
        match seats.rooms.iter().find(|seat| seat.code == *code) {
            Some(seat) => save(seat),
            // Its page says what has become of it.
            None if list.open.read_untracked().as_ref() == Some(code) => {}
            None => close(list, code),
        }
    }
}

/// Brings the saved room, and the history, up to date with `seat`.
pub fn save(seat: &SeatSummary) {
    let rooms: Rooms = saves::load();
    let known = rooms.known(&seat.code);
    let Some((room, finished)) = known.and_then(|it| watching::news(seat, it, clock::now_ms()))
    else {
        return;
    };
    rooms::remember(room, finished);
    let sequel = RoomStatus::of(seat).sequel();
    if sequel != rooms.sequel(&seat.code) {
        saves::update(|rooms: &mut Rooms| rooms.note_sequel(&seat.code, sequel));
    }
}

/// A finished room goes without a word, since its game is in the history.
fn close(list: RoomList, code: &Code) {
    let Some(room) = saves::load::<Rooms>().get(code).cloned() else {
        return;
    };
    saves::update(|rooms: &mut Rooms| rooms.forget(code));
    if room.recorded.is_none() {
        let closed = &mut list.survey.write().closed;
        closed.retain(|other| other.code != *code);
        closed.insert(0, room);
    }
}
