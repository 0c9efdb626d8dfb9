use leptos::prelude::*;
use mancala_model::saves::Preferences;
use mancala_protocol::MAX_NAME_CHARS;

use crate::shell::App;

/// One setting with a few values, as a row of radio buttons.
#[component]
pub fn Choice(
    legend: &'static str,
    options: &'static [&'static str],
    /// Whether the option with this index is the one chosen.
    is_chosen: fn(&Preferences, usize) -> bool,
    choose: fn(&mut Preferences, usize),
) -> impl IntoView {
    let prefs = App::get().prefs;
    let option = move |(index, &label): (usize, &&'static str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || is_chosen(&prefs.get(), index)
                    on:change=move |_| prefs.change(&|prefs| choose(prefs, index))
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{options.iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}

/// One setting that is on or off.
#[component]
pub fn Toggle(label: &'static str, setting: fn(&mut Preferences) -> &mut bool) -> impl IntoView {
    let prefs = App::get().prefs;
    view! {
        <label class="toggle">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=move || *setting(&mut prefs.get())
                on:change=move |_| prefs.change(&|prefs| *setting(prefs) ^= true)
            />
        </label>
    }
}

#[component]
pub fn NameField() -> impl IntoView {
    let prefs = App::get().prefs;
    view! {
        <label class="field">
            <span>"Your name (optional)"</span>
            <input
                type="text"
                autocomplete="nickname"
                maxlength=MAX_NAME_CHARS.to_string()
                value=prefs.now().name
                on:input=move |event| prefs.change(&|prefs| prefs.name = event_target_value(&event))
            />
        </label>
    }
}
