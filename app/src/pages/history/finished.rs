//! The list of finished games. Each leads to its review.

use leptos::prelude::*;
use mancala_model::saves::{History, SavedGame};
use mancala_model::words::history::{self as words, Outcome};
use mancala_words::t;

use super::deletion;
use crate::board::thumbnail;
use crate::browser::clock;
use crate::reactive::text;
use crate::ui::{Button, Icon, aria, redraw, when};

const PAGE: usize = 30;

pub fn finished(history: Memo<History>, changed: RwSignal<bool>) -> AnyView {
    let (shown, tidying) = (RwSignal::new(PAGE), RwSignal::new(false));
    let (doomed, asking) = (StoredValue::new(Vec::new()), RwSignal::new(false));
    let delete_button = move |saved: &SavedGame| {
        let chosen = saved.clone();
        let ask = move || {
            doomed.set_value(vec![chosen.clone()]);
            asking.set(true);
        };
        view! { <Button label=t!(delete) icon=Icon::Trash class="icon-only" on_press=ask /> }
    };
    let games = move || {
        let row = |saved| {
            let button = tidying.get().then(|| delete_button(saved));
            view! { <li class="past-game">{link(saved)} {button}</li> }
        };
        let history = history.read();
        let latest = history.games().iter().take(shown.get());
        latest.map(row).collect_view().into_any()
    };
    let more = move || {
        let more = move || *shown.write() += PAGE;
        view! { <Button label=t!(history_more) on_press=more /> }.into_any()
    };
    let delete = move || deletion::delete(&doomed.get_value(), changed);
    let warning = text(|| t!(delete_game_warning));
    view! {
        <section class="stack">
            <div class="row history-head">
                <h2>{t!(history_finished)}</h2>
                <button
                    type="button"
                    class="button quiet"
                    aria-pressed=move || aria(tidying.get())
                    on:click=move |_| *tidying.write() ^= true
                >
                    {Icon::Trash.view()}
                    <span>{t!(delete_title)}</span>
                </button>
            </div>
            {when(move || tidying.get(), move || deletion::in_bulk(history, changed))}
            <ul class="entries">{redraw(games)}</ul>
            {when(move || history.read().games().len() > shown.get(), more)}
            {deletion::confirm(t!(delete_game_question), warning, asking, delete.into())}
        </section>
    }
    .into_any()
}

fn link(saved: &SavedGame) -> AnyView {
    let (outcome, verdict) = words::outcome(saved);
    let (class, icon) = match outcome {
        Outcome::Won => ("won", Icon::Trophy),
        Outcome::Drawn => ("drawn", Icon::Equal),
        Outcome::Lost => ("lost", Icon::Flag),
        Outcome::FriendWon => ("friendly", Icon::Friends),
    };
    // Every game ends with empty pits, so an earlier moment tells them apart.
    let moment = saved.game.until(saved.game.ply() * 2 / 3).position();
    view! {
        <a href=saved.review().href() class=class>
            <div class="past-board">{thumbnail(&moment, saved.side)}</div>
            <strong>{words::title(saved)}</strong>
            " "
            <p class="past-result">
                <span>{icon.view()} {verdict}</span>
                " "
                <b>{words::score(saved)}</b>
            </p>
            " "
            <p class="small">{words::details(saved, clock::date(saved.played))}</p>
        </a>
    }
    .into_any()
}
