//! The controls for a player's settings.

use leptos::prelude::*;
use mancala_model::playback::Speed;
use mancala_model::saves::Preferences;
use mancala_model::words::settings;
use mancala_protocol::MAX_NAME_CHARS;
use mancala_words::t;

use crate::browser::sound;
use crate::reactive::{flag, text};
use crate::services::App;
use crate::ui::{Button, Choice, Dialog, Icon, Link, Toggle};

const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

/// Mute, and the way to the settings.
pub(super) fn tools(settings: RwSignal<bool>) -> AnyView {
    let prefs = App::get().prefs;
    let is_on = move || prefs.get().sound;
    let label = text(move || {
        if is_on() {
            t!(game_mute)
        } else {
            t!(game_unmute)
        }
    });
    let class = move || {
        format!(
            "button icon-only sound-{}",
            if is_on() { "on" } else { "off" }
        )
    };
    let open = move || settings.set(true);
    view! {
        <button
            type="button"
            class=class
            title=move || label.get()
            on:click=move |_| prefs.toggle_sound()
        >
            {Icon::Sound.view()}
            {Icon::Muted.view()}
            <span prop:textContent=label />
        </button>
        <Button label=t!(settings) icon=Icon::Settings class="icon-only" on_press=open />
    }
    .into_any()
}

/// The settings, and the list of keys.
#[component]
pub fn Dialogs(settings: RwSignal<bool>, help: RwSignal<bool>) -> impl IntoView {
    let show_keys = move || {
        settings.set(false);
        help.set(true);
    };
    let vibration = || toggle(t!(settings_vibration), |prefs| &mut prefs.vibration);
    view! {
        <Dialog title=t!(settings) open=settings>
            {speed_choice()}
            <div>
                {toggle(t!(settings_sound), |prefs| &mut prefs.sound)}
                {sound::can_vibrate().then(vibration)}
                {toggle(t!(settings_preview), |prefs| &mut prefs.preview)}
                {toggle(t!(settings_reactions), |prefs| &mut prefs.reactions)}
                {toggle(t!(settings_shortcuts), |prefs| &mut prefs.shortcuts)}
            </div>
            <div class="row">
                <Link label=t!(help) href="how-to-play" icon=Icon::Book />
                <Button label=t!(keys) on_press=show_keys />
            </div>
        </Dialog>
        <Dialog title=t!(keys) open=help>
            {key_list()}
        </Dialog>
    }
}

fn speed_choice() -> AnyView {
    let labels = SPEEDS.map(settings::speed);
    choice(t!(settings_speed), &labels, |prefs, index| {
        prefs.speed = SPEEDS[index]
    })
}

/// One setting with a few values. `choose` gives it the value whose label has this index.
pub(super) fn choice(
    legend: String,
    labels: &[String],
    choose: fn(&mut Preferences, usize),
) -> AnyView {
    let prefs = App::get().prefs;
    let choice = |(index, label): (usize, &String)| Choice {
        label: label.clone(),
        is_chosen: flag(move || {
            let mut chosen = prefs.get();
            choose(&mut chosen, index);
            chosen == prefs.now()
        }),
        choose: (move || prefs.change(&|prefs| choose(prefs, index))).into(),
    };
    Choice::row(legend, labels.iter().enumerate().map(choice).collect())
}

/// One setting that is on or off.
pub fn toggle(label: String, setting: fn(&mut Preferences) -> &mut bool) -> AnyView {
    let prefs = App::get().prefs;
    let is_on = flag(move || *setting(&mut prefs.get()));
    let on_flip = move || prefs.change(&|prefs| *setting(prefs) ^= true);
    view! { <Toggle label is_on on_flip /> }.into_any()
}

pub fn name_field() -> AnyView {
    let prefs = App::get().prefs;
    view! {
        <label class="field">
            <span>{t!(settings_name)}</span>
            <input
                type="text"
                autocomplete="nickname"
                maxlength=MAX_NAME_CHARS.to_string()
                value=prefs.now().name
                on:input=move |event| prefs.change(&|prefs| prefs.name = event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

pub fn key_list() -> AnyView {
    let row = |(key, does)| {
        view! {
            <dt>
                <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
        }
    };
    view! { <dl class="keys">{settings::keys().into_iter().map(row).collect_view()}</dl> }
        .into_any()
}
