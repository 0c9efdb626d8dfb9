//! Finished games and the record against each level, and whatever Home has no room for.

use leptos::prelude::*;
use mancala_engine::Level;
use mancala_model::saves::{self, BadImport, Games, History, Mode, Record, Rooms};
use mancala_model::words::{self, lists, notices};
use web_sys::{File, HtmlInputElement};

use super::home;
use crate::browser::{dom, files, storage};
use crate::ui::{Button, Entry, Icon, Page, when};

const PAGE: usize = 30;

pub fn history() -> AnyView {
    let history = RwSignal::new(storage::load::<History>());
    let shown = RwSignal::new(PAGE);
    let games = move || {
        history
            .read()
            .games()
            .iter()
            .take(shown.get())
            .map(finished)
            .collect_view()
            .into_any()
    };
    let more = move || {
        view! { <Button label="Show more" on_press=move || *shown.write() += PAGE /> }.into_any()
    };
    let none =
        || view! { <p>"Games that you finish will appear here, ready to review."</p> }.into_any();
    view! {
        <Page title="History" class="narrow">
            {record_table(history)}
            {under_way()}
            <h2>"Finished games"</h2>
            {when(move || history.read().games().is_empty(), none)}
            <ul class="entries">{games}</ul>
            {when(move || history.read().games().len() > shown.get(), more)}
            {transfer(history)}
        </Page>
    }
    .into_any()
}

fn finished(record: &Record) -> AnyView {
    let icon = match record.mode {
        Mode::Computer => Icon::Computer,
        Mode::Friend => Icon::Friends,
        Mode::Online => Icon::Globe,
    };
    let detail = format!("{} · {}", lists::standing(record), dom::date(record.played));
    view! { <Entry icon title=lists::opponent(record) detail href=record.review().href() /> }
        .into_any()
}

fn record_table(history: RwSignal<History>) -> AnyView {
    let row = move |level| {
        let tally = history.read().against(level);
        let cell = |games: usize| view! { <td>{games.to_string()}</td> };
        view! {
            <tr>
                <th scope="row">{words::level(level)}</th>
                {[tally.won, tally.drawn, tally.lost].into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    let heading = |name: &'static str| view! { <th scope="col">{name}</th> };
    view! {
        <section class="card">
            <h2>"Against the computer"</h2>
            <table>
                <tr>{["Level", "Won", "Drawn", "Lost"].into_iter().map(heading).collect_view()}</tr>
                {move || Level::ALL.into_iter().map(row).collect_view().into_any()}
            </table>
        </section>
    }
    .into_any()
}

fn under_way() -> AnyView {
    let games = RwSignal::new(storage::load::<Games>());
    let rooms: Vec<_> = storage::load::<Rooms>()
        .rooms
        .into_iter()
        .map(home::room)
        .collect();
    if games.read().unfinished().next().is_none() && rooms.is_empty() {
        return ().into_any();
    }
    let game = move |record: &Record| {
        let id = record.id.clone();
        let discard = move || {
            storage::update(|games: &mut Games| games.forget(&id));
            games.set(storage::load());
        };
        home::unfinished(record, Some(view! { <Button label="Discard" icon=Icon::Close class="stacked" on_press=discard /> }.into_any()))
    };
    view! {
        <h2>"Under way"</h2>
        <ul class="entries">
            {move || games.read().unfinished().map(game).collect_view().into_any()} {rooms}
        </ul>
    }
    .into_any()
}

fn transfer(history: RwSignal<History>) -> AnyView {
    let outcome = RwSignal::new(String::new());
    let export = move || {
        if files::download(
            "mancala-history.json",
            &saves::write(&storage::load::<History>()),
        )
        .is_err()
        {
            outcome.set(notices::CANNOT_EXPORT.into());
        }
    };
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        dom::spawn(async move {
            outcome.set(import(&file).await);
            history.set(storage::load());
            // So that choosing the same file again is a change.
            input.set_value("");
        });
    };
    view! {
        <section class="card">
            <h2>"Move to another device"</h2>
            <p class="small">"Your history is kept on this device alone."</p>
            <div class="row">
                <Button label="Export" icon=Icon::Download on_press=export />
                <label class="button">
                    {Icon::Upload.view()} <span>"Import"</span>
                    <input type="file" class="unseen" on:change=chosen />
                </label>
            </div>
            <p role="status">{move || outcome.get()}</p>
        </section>
    }
    .into_any()
}

async fn import(file: &File) -> String {
    if file.size() > History::MAX_FILE_BYTES as f64 {
        return notices::bad_import(&BadImport::TooLarge);
    }
    match files::read(file).await.as_deref().map(History::from_file) {
        None => notices::CANNOT_READ_FILE.into(),
        Some(Err(why)) => notices::bad_import(&why),
        Some(Ok(file)) => {
            let in_file = file.games().len();
            notices::imported(
                storage::update(|history: &mut History| history.merge(file)),
                in_file,
            )
        }
    }
}
