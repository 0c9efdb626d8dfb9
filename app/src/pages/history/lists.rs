use leptos::prelude::*;
use mancala_model::saves::{Games, History, Rooms, SavedGame};
use mancala_model::words::{facts, lists};
use mancala_words::t;

use super::deletion;
use crate::browser::clock;
use crate::pages::entries;
use crate::reactive::text;
use crate::services::saves;
use crate::ui::{Button, Handler, Icon, redraw, when};

const PAGE: usize = 30;

fn beside(label: String, icon: Icon, on_press: Handler) -> AnyView {
    view! { <Button label icon class="stacked" on_press /> }.into_any()
}

pub fn under_way(changed: RwSignal<bool>) -> AnyView {
    redraw(move || {
        changed.track();
        let games: Games = saves::load();
        let mut listed: Vec<_> = games.unfinished().map(unfinished).collect();
        listed.extend(entries::rooms(saves::load(), Rooms::MAX));
        if listed.is_empty() {
            return ().into_any();
        }
        view! {
            <h2>{t!(history_under_way)}</h2>
            <ul class="entries">{listed}</ul>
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

pub fn finished(history: Memo<History>, changed: RwSignal<bool>) -> AnyView {
    let (shown, asking) = (RwSignal::new(PAGE), RwSignal::new(false));
    let doomed = StoredValue::new(Vec::new());
    let entry = move |saved: &SavedGame| {
        let detail = facts(&[lists::standing(saved), clock::date(saved.played)]);
        let chosen = saved.clone();
        let ask = move || {
            doomed.set_value(vec![chosen.clone()]);
            asking.set(true);
        };
        let button = beside(t!(delete), Icon::Trash, ask.into());
        entries::game(saved, detail.into(), saved.review().href(), Some(button))
    };
    let games = move || {
        let history = history.read();
        let latest = history.games().iter().take(shown.get());
        latest.map(entry).collect_view().into_any()
    };
    let more = move || {
        let more = move || *shown.write() += PAGE;
        view! { <Button label=t!(history_more) on_press=more /> }.into_any()
    };
    let none = || view! { <p>{t!(history_none)}</p> }.into_any();
    let delete = move || deletion::delete(&doomed.get_value(), changed);
    let warning = text(|| t!(delete_game_warning));
    view! {
        <section>
            <h2>{t!(history_finished)}</h2>
            {when(move || history.read().games().is_empty(), none)}
            <ul class="entries">{redraw(games)}</ul>
            {when(move || history.read().games().len() > shown.get(), more)}
            {deletion::confirm(t!(delete_game_question), warning, asking, delete.into())}
        </section>
    }
    .into_any()
}
