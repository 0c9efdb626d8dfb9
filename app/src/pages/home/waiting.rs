//! The games and rooms that the player can go back to.

use leptos::prelude::*;
use mancala_model::online::{Listed, Shortlist};
use mancala_model::words::lists;
use mancala_words::t;

use super::frame;
use crate::browser::focus;
use crate::pages::entries::{self, RoomRows};
use crate::reactive::memo;
use crate::services::{App, saves};
use crate::ui::{Icon, Link, redraw};

pub fn list() -> AnyView {
    let (rooms, rows) = (App::get().rooms, RoomRows::new());
    let list = memo(move || Shortlist::of(&saves::follow(), &rooms.listed()));
    redraw(move || {
        focus::keep();
        section(&list.read(), rows)
    })
}

fn section(list: &Shortlist, rooms: RoomRows) -> AnyView {
    let entry = |(listed, place): (&Listed, usize)| match listed {
        Listed::Game(saved) => entries::game(
            saved,
            lists::standing(saved).into(),
            saved.link().href(),
            None,
        ),
        Listed::Room(room) => rooms.row(room, place),
    };
    let mut rows: Vec<_> = list.shown.iter().zip(0..).map(entry).collect();
    rooms.add_dismissed(&mut rows);
    if rows.is_empty() {
        frame::mark(".home", "");
        return ().into_any();
    }
    frame::mark(".home", "waiting");
    let more = (list.more > 0).then(|| {
        let label = t!(home_more_games, games: list.more);
        view! { <Link label href="history" icon=Icon::Forward class="quiet" /> }
    });
    view! {
        <h2>{t!(home_continue)}</h2>
        <ul class="entries">{rows}</ul>
        {more}
        {entries::out_of_reach()}
    }
    .into_any()
}
