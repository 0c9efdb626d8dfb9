use leptos::prelude::*;
use mancala_engine::{Level, Seeds, Side};
use mancala_model::playback::Speed;
use mancala_model::words::{self, help};

use crate::browser::sound;
use crate::shell::App;
use crate::ui::{Button, Choice, Dialog, Icon, Link, Toggle};

const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

#[component]
pub fn SettingsDialog(open: RwSignal<bool>, keys: RwSignal<bool>) -> impl IntoView {
    let show_keys = move || {
        open.set(false);
        keys.set(true);
    };
    view! {
        <Dialog title="Settings" open>
            <Choice
                legend="Speed"
                options=&["Slow", "Normal", "Fast", "Instant"]
                is_chosen=|prefs, index| prefs.speed == SPEEDS[index]
                choose=|prefs, index| prefs.speed = SPEEDS[index]
            />
            <div>
                <Toggle label="Sound" setting=|prefs| &mut prefs.sound />
                {sound::can_vibrate()
                    .then(|| {
                        view! { <Toggle label="Vibration" setting=|prefs| &mut prefs.vibration /> }
                    })}
                <Toggle label="Preview where a sowing lands" setting=|prefs| &mut prefs.preview />
                <Toggle label="Show reactions online" setting=|prefs| &mut prefs.reactions />
                <Toggle label="Number and letter keys" setting=|prefs| &mut prefs.shortcuts />
            </div>
            <div class="row">
                <Link label="How to play" href="how-to-play" icon=Icon::Book />
                <Button label="Keys" on_press=show_keys />
            </div>
        </Dialog>
    }
}

#[component]
pub fn KeysDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title="Keys" open>
            {key_list()}
        </Dialog>
    }
}

pub fn key_list() -> AnyView {
    let key = |&(key, does): &(&'static str, &'static str)| {
        view! {
            <dt>
                <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
        }
    };
    view! { <dl class="keys">{help::KEYS.iter().map(key).collect_view()}</dl> }.into_any()
}

#[component]
pub fn SeedsChoice() -> impl IntoView {
    view! {
        <Choice
            legend="Seeds in each pit"
            options=&["3", "4", "5", "6"]
            is_chosen=|prefs, index| prefs.seeds == Seeds::ALL[index]
            choose=|prefs, index| prefs.seeds = Seeds::ALL[index]
        />
    }
}

#[component]
pub fn LevelChoice() -> impl IntoView {
    let prefs = App::get().prefs;
    view! {
        <div>
            <Choice
                legend="Level"
                options=&words::LEVELS
                is_chosen=|prefs, index| prefs.level == Level::ALL[index]
                choose=|prefs, index| prefs.level = Level::ALL[index]
            />
            <p class="small level-note" aria-live="polite">
                {move || words::level_promise(prefs.get().level).to_owned()}
            </p>
        </div>
    }
}

/// The choices before a game on this device. They are remembered for the next one.
#[component]
pub fn SetUpDialog(open: RwSignal<bool>, against_computer: bool) -> impl IntoView {
    let App {
        prefs, navigation, ..
    } = App::get();
    let play = move || {
        let prefs = prefs.now();
        navigation.go(&if against_computer {
            prefs.computer_game()
        } else {
            prefs.friend_game()
        }
        .href());
    };
    let opener = || {
        view! {
            <Choice
                legend="Who goes first"
                options=&["You", "Computer"]
                is_chosen=|prefs, index| prefs.first == Side::BOTH[index]
                choose=|prefs, index| prefs.first = Side::BOTH[index]
            />
        }
    };
    view! {
        <Dialog title="New game" open>
            {against_computer.then(|| view! { <LevelChoice /> })}
            <SeedsChoice />
            {against_computer.then(opener)}
            <Button label="Play" icon=Icon::Play class="primary large" on_press=play />
        </Dialog>
    }
}
