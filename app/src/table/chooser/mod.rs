//! Choosing one of the five games, and its options.

mod list;
mod moving_board;

use leptos::prelude::*;
use mancala_engine::Seeds;
use mancala_model::choice::GameChoice;
use mancala_model::saves::Preferences;
use mancala_model::words::games;
use mancala_words::t;

use super::choices::{choice, toggle_in};
use crate::reactive::text;
use crate::services::Prefs;
use crate::ui::{Dialog, Loaded, from_part, when};

pub fn chooser_dialog(prefs: Prefs, open: RwSignal<bool>) -> AnyView {
    view! {
        <Dialog title=t!(chooser_title) open class="chooser">
            {from_part(chooser_part(prefs, open))}
        </Dialog>
    }
    .into_any()
}

#[cfg_attr(parts, wasm_split_helpers::wasm_split(dialogs, fallible))]
fn chooser_part(prefs: Prefs, open: RwSignal<bool>) -> Loaded {
    Ok(list::list(prefs, open))
}

/// All that there is to choose for a room's game.
pub fn online_game(prefs: Prefs) -> AnyView {
    let options = options(prefs, |prefs| &mut prefs.online_seeds);
    vec![game_button(prefs), options].into_any()
}

/// Names the chosen game, and opens the chooser.
pub(super) fn game_button(prefs: Prefs) -> AnyView {
    let open = RwSignal::new(false);
    let name = text(move || games::name(prefs.get().rules));
    view! {
        <button
            type="button"
            class="button chosen-game"
            aria-haspopup="dialog"
            on:click=move |_| open.set(true)
        >
            <span>{t!(chooser_game)}</span>
            " "
            <strong prop:textContent=name />
        </button>
        {chooser_dialog(prefs, open)}
    }
    .into_any()
}

/// Only those that the chosen game has. `seeds` is where one mode keeps its number.
pub(super) fn options(prefs: Prefs, seeds: fn(&mut Preferences) -> &mut Seeds) -> AnyView {
    let switch = move |label, about: String, setting| {
        let toggle = toggle_in(prefs, label, setting);
        view! { <div>{toggle} <p class="small">{about}</p></div> }.into_any()
    };
    let fair = move || switch(t!(chooser_fair), t!(chooser_fair_about), |it| &mut it.fair);
    let is_match = move || {
        let about = t!(chooser_match_about);
        switch(t!(chooser_match), about, |it| &mut it.is_match)
    };
    let seeds = move || {
        let labels = Seeds::ALL.map(|seeds| seeds.to_string());
        let choose = move |prefs: &mut _, index| *seeds(prefs) = Seeds::ALL[index];
        choice(prefs, t!(set_up_seeds), &labels, Box::new(choose))
    };
    vec![
        when(move || prefs.get().rules.has_fair_starts(), fair),
        when(move || GameChoice::has_match(prefs.get().rules), is_match),
        when(move || prefs.get().game().offers_seeds(), seeds),
    ]
    .into_any()
}
