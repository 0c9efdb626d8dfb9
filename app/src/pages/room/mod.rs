//! An online room: its lobby, and then its games.

mod claims;
mod client;
mod game;
mod lobby;
mod outside;
mod reactions;

use client::Client;
use leptos::prelude::*;
use mancala_model::online::Screen;
use mancala_model::words::online;
use mancala_protocol::Code;
use mancala_words::t;

use super::dead_end::dead_end;
use crate::browser::focus;
use crate::reactive::memo;
use crate::ui::redraw;

pub fn room(code: Code) -> AnyView {
    let client = Client::connect(code);
    let screen = memo(move || client.room.read().screen());
    redraw(move || {
        let screen = screen.get();
        focus::keep();
        untrack(|| match screen {
            Screen::Joining => outside::joining(client),
            Screen::Lobby => lobby::lobby(client),
            Screen::Game => game::game(client),
            Screen::NoSuchRoom => dead_end(t!(room_missing), online::no_such_room(&client.code())),
            Screen::Full => dead_end(t!(room_full), client.failure()),
            Screen::UpdateNeeded => outside::offer_update(t!(room_update), t!(room_update_why)),
            Screen::Unreadable => {
                outside::offer_update(t!(room_unreadable), t!(room_unreadable_why))
            }
            Screen::Closed => outside::closed(client),
        })
    })
}
