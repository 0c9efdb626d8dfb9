//! Finished games and the record against each level, and whatever Home has no room for.

mod deletion;
mod finished;
mod lists;
mod record;
mod transfer;

use leptos::prelude::*;
use mancala_model::saves::{Games, History, Kind, Rooms};
use mancala_words::t;

use crate::browser::storage;
use crate::reactive::memo;
use crate::services::saves;
use crate::ui::{Icon, Link, Page, empty_state, when};

pub fn history() -> AnyView {
    // Set whenever the saves have changed under the page.
    let changed = RwSignal::new(true);
    for kind in [Kind::History, Kind::Games] {
        storage::on_change(kind, move || changed.set(true));
    }
    let history = memo(move || {
        changed.track();
        saves::follow::<History>()
    });
    let is_empty = move || history.read().games().is_empty();
    view! {
        <Page title=t!(history) class="history">
            {record::record(history)}
            <div class="stack history-games">
                {lists::under_way(changed)}
                {when(is_empty, nothing_yet)}
                {when(move || !is_empty(), move || finished::finished(history, changed))}
            </div>
            <div class="stack history-tools">
                {transfer::transfer(changed)}
                {deletion::unreadable(changed)}
            </div>
        </Page>
    }
    .into_any()
}

/// Someone with a game to go on with needs no button for another.
fn nothing_yet() -> AnyView {
    let is_new = saves::load::<Games>().unfinished().next().is_none()
        && saves::load::<Rooms>().list().is_empty();
    let play = || {
        view! {
            <Link
                label=t!(button_play_a_game)
                href="computer?setup=last&game=new"
                icon=Icon::Play
                class="primary large"
            />
        }
        .into_any()
    };
    let (title, detail) = (t!(history_none), t!(history_none_detail));
    empty_state(Icon::Trophy, title, detail, is_new.then(play))
}
