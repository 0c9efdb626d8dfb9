//! The screen around a board that is played on: games, lessons, puzzles and reviews all use it.

mod dialogs;
mod keyboard;
mod stage;
mod status;

pub use dialogs::{LevelChoice, SeedsChoice, SetUpDialog, key_list};
use leptos::prelude::*;
use mancala_engine::Pit;
use mancala_model::keys::Key;
pub use stage::Stage;

use crate::board::{Board, Pits};
use crate::browser::{dom, sound};
use crate::shell::App;
use crate::ui::{Button, Icon, TopBar, classes, flag, when};

#[component]
pub fn Table(
    #[prop(into)] title: String,
    #[prop(optional)] note: Option<Memo<String>>,
    /// The note needs attention.
    #[prop(optional)]
    urgent: Option<Memo<bool>>,
    #[prop(optional)] class: &'static str,
    stage: Stage,
    /// Whether the mover is at this screen. The pits also wait for the seeds to settle.
    may_sow: Memo<bool>,
    on_sow: Callback<Pit>,
    /// Whose turn it is, or the result.
    headline: Memo<String>,
    #[prop(optional)] thinking: Option<Memo<bool>>,
    #[prop(optional)] celebrating: Option<Memo<bool>>,
    /// Gets first refusal of each key, and says whether it took it.
    #[prop(optional)]
    on_key: Option<Callback<Key, bool>>,
    /// What goes above the board.
    #[prop(optional)]
    prompt: Option<AnyView>,
    /// What goes beside the board, or below it on a narrow screen.
    #[prop(optional)]
    panel: Option<AnyView>,
    /// The buttons.
    children: Children,
) -> impl IntoView {
    let prefs = App::get().prefs;
    if prefs.now().sound {
        dom::keep(dom::timeout(0, sound::prepare));
    }
    let playable = flag(move || may_sow.get() && !stage.busy.get());
    let (settings, keys) = (RwSignal::new(false), RwSignal::new(false));
    keyboard::listen(stage, playable, on_sow, headline, on_key, keys);
    let sound_class = move || {
        if prefs.get().sound {
            "sound-on"
        } else {
            "sound-off"
        }
        .to_owned()
    };
    let sound_label = move || if prefs.get().sound { "Mute" } else { "Unmute" }.to_owned();
    view! {
        <main class=move || classes(
            &[("table", true), (class, true), ("urgent", urgent.is_some_and(|urgent| urgent.get()))],
        )>
            <TopBar title note>
                <button
                    type="button"
                    class=move || format!("button icon-only {}", sound_class())
                    title=sound_label
                    on:click=move |_| prefs.toggle_sound()
                >
                    {Icon::Sound.view()}
                    {Icon::Muted.view()}
                    <span>{sound_label}</span>
                </button>
                <Button
                    label="Settings"
                    icon=Icon::Settings
                    class="icon-only"
                    on_press=move || settings.set(true)
                />
            </TopBar>
            {prompt.map(|prompt| view! { <div class="prompt">{prompt}</div> })}
            <Board state=stage.board>
                <Pits state=stage.board playable on_sow on_skip=move || stage.skip() />
            </Board>
            <status::Status stage headline thinking />
            <div class="actions">{children()}</div>
            {panel.map(|panel| view! { <div class="panel">{panel}</div> })}
            {celebrating
                .map(|celebrating| when(
                    move || celebrating.get(),
                    move || status::celebration(prefs),
                ))}
            <dialogs::SettingsDialog open=settings keys />
            <dialogs::KeysDialog open=keys />
        </main>
    }
}
