//! The choices before a game. They are remembered for the next one.

use leptos::prelude::*;
use mancala_engine::{Level, Seeds, Side};
use mancala_model::words::settings;
use mancala_words::t;

use super::settings::choice;
use crate::reactive::text;
use crate::services::App;
use crate::ui::{Button, Dialog, Icon};

pub fn seeds_choice() -> AnyView {
    let labels = Seeds::ALL.map(|seeds| seeds.to_string());
    choice(t!(settings_seeds), &labels, |prefs, index| {
        prefs.seeds = Seeds::ALL[index]
    })
}

pub fn level_choice() -> AnyView {
    let (prefs, labels) = (App::get().prefs, Level::ALL.map(settings::level));
    let about = text(move || settings::about_level(prefs.get().level));
    view! {
        <div>
            {choice(t!(settings_level), &labels, |prefs, index| prefs.level = Level::ALL[index])}
            <p class="small level-note" aria-live="polite" prop:textContent=about />
        </div>
    }
    .into_any()
}

fn opener_choice() -> AnyView {
    let labels = [t!(name_you), t!(name_computer)];
    choice(t!(settings_first), &labels, |prefs, index| {
        prefs.first = Side::BOTH[index]
    })
}

#[component]
pub fn SetUpDialog(open: RwSignal<bool>, against_computer: bool) -> impl IntoView {
    let App {
        prefs, navigation, ..
    } = App::get();
    let play = move || {
        let link = if against_computer {
            prefs.now().computer_game()
        } else {
            prefs.now().friend_game()
        };
        navigation.go(&link.href());
    };
    view! {
        <Dialog title=t!(game_new) open>
            {against_computer.then(level_choice)}
            {seeds_choice()}
            {against_computer.then(opener_choice)}
            <Button label=t!(button_play) icon=Icon::Play class="primary large" on_press=play />
        </Dialog>
    }
}
