//! The games and rooms that the player can go back to.

use leptos::prelude::*;
use mancala_model::online::{Listed, Shortlist};
use mancala_model::saves::{Games, Kind, Rooms};
use mancala_model::words::lists;
use mancala_words::t;

use super::frame;
use crate::browser::{focus, storage};
use crate::pages::entries;
use crate::reactive::{memo, watch};
use crate::services::saves;
use crate::ui::{Icon, Link, redraw};

pub fn list() -> AnyView {
    let games = RwSignal::<Games>::new(saves::load());
    let rooms = RwSignal::<Rooms>::new(saves::load());
    storage::on_change(Kind::Games, move || games.set(saves::load()));
    let seats = RwSignal::new(None);
    storage::on_change(Kind::Rooms, move || {
        // The last answer knows nothing of a new room, and would call it closed.
        seats.set(None);
        rooms.set(saves::load());
    });
    watch(move || entries::ask_about(rooms.get(), seats));
    let list = memo(move || Shortlist::of(&games.read(), &rooms.read(), seats.read().as_ref()));
    redraw(move || {
        focus::keep();
        section(&list.read())
    })
}

fn section(list: &Shortlist) -> AnyView {
    if list.shown.is_empty() {
        frame::mark(".home", "");
        return ().into_any();
    }
    frame::mark(".home", "waiting");
    let entry = |listed: &Listed| match listed {
        Listed::Game(saved) => entries::game(
            saved,
            lists::standing(saved).into(),
            saved.link().href(),
            None,
        ),
        Listed::Room(room, status) => entries::room(room, *status),
    };
    let more = (list.more > 0).then(|| {
        let label = t!(home_more_games, games: list.more);
        view! { <Link label href="history" icon=Icon::Forward class="quiet" /> }
    });
    view! {
        <h2>{t!(home_continue)}</h2>
        <ul class="entries">{list.shown.iter().map(entry).collect_view()}</ul>
        {more}
    }
    .into_any()
}
