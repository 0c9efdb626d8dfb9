use leptos::prelude::*;
use mancala_model::playback::Cue;

use super::Stage;
use crate::shell::Prefs;
use crate::ui::{Button, classes, when};

/// A longer headline is set smaller, so that it stays on one line of a phone.
const ROOMY_HEADLINE: usize = 27;

/// What just happened, and whose turn it is.
///
/// Each sowing adds a line, and only the newest is visible. The region is not atomic, so a screen
/// reader hears every line once and in order, however quickly they come.
#[component]
pub fn Status(stage: Stage, headline: Memo<String>, thinking: Option<Memo<bool>>) -> impl IntoView {
    let class = move || classes(&[("long", headline.read().chars().count() > ROOMY_HEADLINE)]);
    let dots = || {
        view! {
            <span class="thinking" aria-hidden="true">
                "thinking"
                <i />
                <i />
                <i />
            </span>
        }
        .into_any()
    };
    view! {
        <div class="status" role="status" aria-atomic="false">
            <div class="happened">
                <For each=move || stage.lines.get() key=|line| line.id let:line>
                    <p>{line.text + " "}</p>
                </For>
            </div>
            <p class="headline">
                <span aria-atomic="true" class=class>
                    {move || headline.get()}
                </span>
                {thinking.map(|thinking| when(move || thinking.get(), dots))}
            </p>
        </div>
        <div class="spoken">
            <Button
                label="Read the board"
                on_press=move || stage.read_board(&headline.get_untracked())
            />
            <Button label="Repeat the last move" on_press=move || stage.repeat_move() />
            <p class="unseen" aria-live="polite" aria-atomic="true">
                {move || stage.aside.get()}
            </p>
        </div>
    }
}

/// A handful of seeds thrown in the air.
pub fn celebration(prefs: Prefs) -> AnyView {
    if !document().hidden() {
        prefs.cue(Cue::Win);
    }
    let seeds = (0..21)
        .map(|_| {
            view! {
                <i class="seed">
                    <i />
                </i>
            }
        })
        .collect_view();
    view! {
        <div class="celebration" aria-hidden="true">
            {seeds}
        </div>
    }
    .into_any()
}
