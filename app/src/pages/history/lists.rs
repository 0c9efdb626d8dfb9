//! Games that are not over, and rooms.

use leptos::prelude::*;
use mancala_model::saves::{Games, SavedGame};
use mancala_model::words::lists;
use mancala_words::t;

use crate::browser::focus;
use crate::pages::entries::{self, RoomRows};
use crate::reactive::{flag, memo, text};
use crate::services::{App, saves};
use crate::ui::{Button, Handler, Icon, redraw};

fn beside(label: String, icon: Icon, on_press: Handler) -> AnyView {
    view! { <Button label icon class="stacked" on_press /> }.into_any()
}

pub fn under_way(changed: RwSignal<bool>) -> AnyView {
    let (list, rows) = (App::get().rooms, RoomRows::new());
    let listed = memo(move || list.listed());
    let rooms = move || {
        focus::keep();
        let listed = listed.read();
        let rooms = listed.iter().zip(0..);
        let mut rooms = rooms.map(|(room, place)| rows.row(room, place)).collect();
        rows.add_dismissed(&mut rooms);
        rooms.into_any()
    };
    let has_rooms = flag(move || !listed.read().is_empty() || rows.has_dismissed());
    redraw(move || {
        changed.track();
        let games: Games = saves::load();
        let games: Vec<_> = games.unfinished().map(unfinished).collect();
        if games.is_empty() && !has_rooms.get() {
            return ().into_any();
        }
        view! {
            <section class="stack">
                <h2>{t!(history_under_way)}</h2>
                <ul class="entries">{games} {redraw(rooms)}</ul>
                {entries::out_of_reach()}
            </section>
        }
        .into_any()
    })
}

/// A discarded game keeps its row, so that it can be brought back and no other slides into its place.
fn unfinished(saved: &SavedGame) -> AnyView {
    let (is_discarded, game) = (RwSignal::new(false), saved.clone());
    let flip = Handler::from(move || {
        *is_discarded.write() ^= true;
        saves::update(|games: &mut Games| match is_discarded.get_untracked() {
            true => games.forget(&game.id),
            false => _ = games.keep(game.clone()),
        });
    });
    let button = redraw(move || match is_discarded.get() {
        true => beside(t!(history_bring_back), Icon::Undo, flip.clone()),
        false => beside(t!(history_discard), Icon::Close, flip.clone()),
    });
    let standing = lists::standing(saved);
    let detail = text(move || match is_discarded.get() {
        true => t!(history_discarded),
        false => standing.clone(),
    });
    entries::game(saved, detail.into(), saved.link().href(), Some(button))
}
