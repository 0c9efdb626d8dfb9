//! Games and rooms in a list, on Home and in the history.

use leptos::prelude::*;
use mancala_model::online::RoomStatus;
use mancala_model::saves::{KnownRoom, Mode, Rooms, SavedGame};
use mancala_model::words::{lists, online};
use mancala_protocol::SeatsQuery;

use crate::browser::relay;
use crate::reactive::{spawn, text};
use crate::services::saves;
use crate::ui::{Entry, Icon};

pub fn game(
    saved: &SavedGame,
    detail: Signal<String>,
    href: String,
    beside: Option<AnyView>,
) -> AnyView {
    let icon = match saved.mode {
        Mode::Computer => Icon::Computer,
        Mode::Friend => Icon::Friends,
        Mode::Online => Icon::Globe,
    };
    view! {
        <Entry icon title=lists::opponent(saved) detail href>
            {beside}
        </Entry>
    }
    .into_any()
}

/// The first `most` rooms. One request finds how they all stand, and is never taken for a guess.
pub fn rooms(rooms: Rooms, most: usize) -> Vec<AnyView> {
    let seats = RwSignal::new(None);
    let entry = |room: &KnownRoom| {
        let (title, href) = (
            online::room_title(&room.code),
            format!("room/{}", room.code),
        );
        let room = room.clone();
        let detail = text(move || lists::room(&room, RoomStatus::of(&room, seats.read().as_ref())));
        view! { <Entry icon=Icon::Globe title detail href /> }.into_any()
    };
    let entries = rooms.list().iter().take(most).map(entry).collect();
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
    entries
}
