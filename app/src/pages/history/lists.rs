use leptos::prelude::*;
use mancala_model::saves::{Games, History, Rooms, SavedGame};
use mancala_model::words::{facts, lists};
use mancala_words::t;

use super::deletion;
use crate::browser::clock;
use crate::pages::entries;
use crate::reactive::{memo, text};
use crate::services::saves;
use crate::ui::{Button, Icon, redraw, when};

const PAGE: usize = 30;

pub fn under_way() -> AnyView {
    let saved = memo(|| {
        saves::track();
        (saves::load::<Games>(), saves::load::<Rooms>())
    });
    redraw(move || {
        let (games, rooms) = saved.get();
        let mut listed: Vec<_> = games.unfinished().map(unfinished).collect();
        listed.extend(entries::rooms(rooms, Rooms::MAX));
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

fn unfinished(saved: &SavedGame) -> AnyView {
    let id = saved.id.clone();
    let discard = move || saves::update(|games: &mut Games| games.forget(&id));
    let button = view! { <Button label=t!(history_discard) icon=Icon::Close class="stacked" on_press=discard /> };
    entries::unfinished(saved, Some(button.into_any()))
}

pub fn finished(history: Memo<History>) -> AnyView {
    let (shown, asking) = (RwSignal::new(PAGE), RwSignal::new(false));
    let doomed = StoredValue::new(Vec::new());
    let entry = move |saved: &SavedGame| {
        let detail = facts(&[lists::standing(saved), clock::date(saved.played)]);
        let chosen = saved.clone();
        let ask = move || {
            doomed.set_value(vec![chosen.clone()]);
            asking.set(true);
        };
        let button =
            view! { <Button label=t!(delete) icon=Icon::Trash class="stacked" on_press=ask /> };
        entries::game(
            saved,
            detail,
            saved.review().href(),
            Some(button.into_any()),
        )
    };
    let games = move || {
        let history = history.read();
        history
            .games()
            .iter()
            .take(shown.get())
            .map(entry)
            .collect_view()
            .into_any()
    };
    let more = move || {
        view! { <Button label=t!(history_more) on_press=move || *shown.write() += PAGE /> }
            .into_any()
    };
    let none = || view! { <p>{t!(history_none)}</p> }.into_any();
    let delete = move || deletion::delete(&doomed.get_value());
    view! {
        <h2>{t!(history_finished)}</h2>
        {when(move || history.read().games().is_empty(), none)}
        <ul class="entries">{redraw(games)}</ul>
        {when(move || history.read().games().len() > shown.get(), more)}
        {deletion::confirm(t!(delete_game_question), text(|| t!(delete_game_warning)), asking, delete.into())}
    }
    .into_any()
}
