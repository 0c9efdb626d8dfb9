//! Games and rooms in a list, on Home and in the history.

use leptos::prelude::*;
use mancala_engine::{Position, Side};
use mancala_model::online::RoomStatus;
use mancala_model::saves::{KnownRoom, Mode, Rooms, SavedGame};
use mancala_model::words::{lists, play};
use mancala_protocol::{Seats, SeatsQuery};

use crate::board::thumbnail;
use crate::browser::relay;
use crate::reactive::spawn;
use crate::services::saves;
use crate::ui::{Entry, Tone, badge, redraw};

/// What a row shows.
struct Row {
    title: String,
    detail: Signal<String>,
    href: String,
    board: (Position, Side),
    /// Whose turn it is, or what else the game waits for.
    state: Option<String>,
    is_your_turn: bool,
}

impl Row {
    fn view(self, beside: Option<AnyView>) -> AnyView {
        let (class, tone) = match self.is_your_turn {
            true => ("game your-turn", Tone::Good),
            false => ("game", Tone::Plain),
        };
        let badge = self.state.map(|state| badge(state, tone)).into_any();
        let art = thumbnail(&self.board.0, self.board.1);
        view! {
            <Entry art title=self.title detail=self.detail href=self.href badge class>
                {beside}
            </Entry>
        }
        .into_any()
    }
}

/// `beside` is a button that goes with it.
pub fn game(
    saved: &SavedGame,
    detail: Signal<String>,
    href: String,
    beside: Option<AnyView>,
) -> AnyView {
    let position = saved.game.position();
    let mover = position.to_move().filter(|_| saved.result().is_none());
    let row = Row {
        title: lists::opponent(saved),
        detail,
        href,
        board: (position, saved.side),
        state: mover.map(|_| play::headline(&saved.seating(), &position, None)),
        is_your_turn: saved.mode != Mode::Friend && mover == Some(saved.side),
    };
    row.view(beside)
}

pub fn room(room: &KnownRoom, status: Option<RoomStatus>) -> AnyView {
    let row = Row {
        title: lists::rival(room),
        detail: lists::room(room).into(),
        href: format!("room/{}", room.code),
        board: (room.position.unwrap_or_default(), room.side),
        state: status.map(lists::room_status),
        is_your_turn: status == Some(RoomStatus::YourTurn),
    };
    row.view(None)
}

/// The first `most` rooms.
pub fn rooms(rooms: Rooms, most: usize) -> Vec<AnyView> {
    let seats = RwSignal::new(None);
    let entry = |known: &KnownRoom| {
        let known = known.clone();
        redraw(move || room(&known, RoomStatus::of(&known, seats.read().as_ref())))
    };
    let entries = rooms.list().iter().take(most).map(entry).collect();
    ask_about(rooms, seats);
    entries
}

/// One request finds how all the rooms stand, and is never taken for a guess.
pub fn ask_about(rooms: Rooms, seats: RwSignal<Option<Seats>>) {
    spawn(async move {
        let codes: Vec<_> = rooms.list().iter().map(|room| room.code.clone()).collect();
        let Some(token) = rooms.token.clone().filter(|_| !codes.is_empty()) else {
            return;
        };
        let answer = relay::seats(&SeatsQuery::new(token, codes)).await;
        for room in rooms.list() {
            if RoomStatus::of(room, answer.as_ref()) == Some(RoomStatus::Closed) {
                saves::update(|rooms: &mut Rooms| rooms.forget(&room.code));
            }
        }
        seats.set(answer);
    });
}
