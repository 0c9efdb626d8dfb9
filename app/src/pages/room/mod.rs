//! An online room: its lobby, and then its games.

mod client;
mod game;
mod lobby;

use client::Client;
use leptos::prelude::*;
use mancala_model::words::{notices, online};
use mancala_protocol::{Code, Phase, RefusalCode};

use super::lost::dead_end;
use crate::browser::{dom, storage};
use crate::ui::{Page, when};

const MADE_HERE: &str = "mancala.made-here";

/// Notes that this very tab made the room, so that it is not taken for a second one.
pub fn remember_maker(code: &Code) {
    if let Some(tab) = storage::for_tab() {
        _ = tab.set_item(MADE_HERE, code.as_str());
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Door,
    NoRoom,
    Full,
    Lobby,
    Game,
}

pub fn room(code: Code) -> AnyView {
    let made_here = storage::for_tab()
        .and_then(|tab| tab.get_item(MADE_HERE).ok()?)
        .as_deref()
        == Some(code.as_str());
    let client = Client::connect(code);
    let showing = Memo::new(move |_| {
        let refused = client.refusal.read().as_ref().map(|refusal| refusal.code);
        match (refused, &*client.visit.read()) {
            (Some(RefusalCode::NoSuchRoom), _) => Showing::NoRoom,
            (Some(RefusalCode::RoomFull), _) => Showing::Full,
            (_, None) => Showing::Door,
            (_, Some(visit)) if visit.room().phase == Phase::Lobby => Showing::Lobby,
            _ => Showing::Game,
        }
    });
    let page = move || {
        let showing = showing.get();
        dom::keep_focus();
        untrack(|| match showing {
            Showing::Door => door(client),
            Showing::NoRoom => dead_end("No such room", online::no_such_room(&client.code())),
            Showing::Full => {
                let why = client.refusal.get().map(|refusal| refusal.message);
                dead_end("No place in this room", why.unwrap_or_default())
            }
            Showing::Lobby => lobby::lobby(client, made_here),
            Showing::Game => game::game(client),
        })
    };
    page.into_any()
}

/// Before the relay has said anything of the room.
fn door(client: Client) -> AnyView {
    let trouble = move || {
        let why = move || {
            client
                .refusal
                .get()
                .map_or(notices::NEEDS_CONNECTION.into(), |refusal| refusal.message)
        };
        view! {
            <p class="problem" role="alert">
                {why}
            </p>
        }
        .into_any()
    };
    view! {
        <Page title=online::room_title(&client.code()) class="narrow">
            <div class="card">
                <p role="status">"Joining…"</p>
                {when(
                    move || client.connection.lost.get() || client.refusal.read().is_some(),
                    trouble,
                )}
            </div>
        </Page>
    }
    .into_any()
}
