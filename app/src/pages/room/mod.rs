//! An online room: its lobby, and then its games.

mod arrival;
mod claims;
mod client;
mod game;
mod hand_over;
mod introduction;
mod invitation;
mod lobby;
mod matches;
mod menu;
mod note;
mod outside;
mod reactions;
mod slow;

pub use arrival::take_seat;
use client::Client;
use leptos::prelude::*;
use mancala_model::online::Screen;
use mancala_model::online::hand_over::pass_in;
use mancala_model::words::online;
use mancala_protocol::Code;
use mancala_words::t;

use super::dead_end::dead_end;
use crate::browser::{events, focus, fragment};
use crate::reactive::{memo, watch};
use crate::services::App;
use crate::ui::redraw;

/// A link with a pass opens no socket until the seat is here: joining would take the free one.
pub fn room(code: Code) -> AnyView {
    let pass = RwSignal::new(fragment::take(pass_in));
    events::listen(&window(), "hashchange", move |_| {
        if let Some(pasted) = fragment::take(pass_in) {
            pass.set(Some(pasted));
        }
    });
    redraw(move || {
        let (code, has_pass) = (code.clone(), pass.read().is_some());
        focus::keep();
        untrack(|| {
            if has_pass {
                arrival::arrival(code, pass)
            } else {
                inside(code)
            }
        })
    })
}

fn inside(code: Code) -> AnyView {
    let client = Client::connect(code);
    // The letters of a name that is still being typed would be the game's shortcuts.
    let is_naming = RwSignal::new(false);
    let screen = memo(move || client.room.read().screen_while(is_naming.get()));
    let sends = App::get().rooms.page_sends;
    watch(move || {
        sends.set(matches!(
            screen.get(),
            Screen::Joining | Screen::Lobby | Screen::Game
        ))
    });
    on_cleanup(move || sends.set(false));
    redraw(move || {
        let screen = screen.get();
        focus::keep();
        untrack(|| match screen {
            Screen::Joining => outside::joining(client),
            Screen::Lobby => lobby::lobby(client, is_naming),
            Screen::Game => game::game(client),
            Screen::NoSuchRoom => dead_end(t!(room_missing), online::no_such_room(&client.code())),
            Screen::Full => dead_end(t!(room_full), client.failure()),
            Screen::UpdateNeeded => outside::offer_update(t!(room_update), t!(room_update_why)),
            Screen::Unreadable => {
                outside::offer_update(t!(room_unreadable), t!(room_unreadable_why))
            }
            Screen::Closed => outside::closed(client),
            Screen::SeatLost(loss) => outside::seat_lost(client, loss),
        })
    })
}
