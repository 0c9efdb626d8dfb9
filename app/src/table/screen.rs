use leptos::prelude::*;
use mancala_engine::Pit;
use mancala_model::input::{Shortcut, Turn};

use super::animator::Animator;
use super::celebration::celebration;
use super::input::Input;
use super::settings::{Dialogs, tools};
use super::status::Status;
use crate::board::{Board, Pits};
use crate::browser::{sound, timer};
use crate::reactive::{flag, text};
use crate::ui::{TopBar, classes, when};

#[component]
pub fn Table(
    title: String,
    #[prop(optional)] note: Option<Memo<String>>,
    /// The note needs attention.
    #[prop(optional)]
    urgent: Option<Memo<bool>>,
    #[prop(optional)] class: &'static str,
    animator: Animator,
    /// The pits also wait for the seeds to settle.
    turn: Memo<Turn>,
    /// Hears only of pits that can be played.
    on_sow: Callback<Pit>,
    /// In place of whose turn it is, or the result.
    #[prop(optional)]
    headline: Option<Memo<String>>,
    #[prop(optional)] thinking: Option<Memo<bool>>,
    #[prop(optional)] celebrating: Option<Memo<bool>>,
    /// Gets first refusal of each key, and says whether it took it.
    #[prop(optional)]
    on_key: Option<Callback<Shortcut, bool>>,
    /// What goes above the board.
    #[prop(optional)]
    prompt: Option<AnyView>,
    /// What goes beside the board, or below it on a narrow screen.
    #[prop(optional)]
    panel: Option<AnyView>,
    /// The buttons.
    children: Children,
) -> impl IntoView {
    if animator.prefs.now().sound {
        timer::after(0, sound::prepare);
    }
    let headline = headline.unwrap_or_else(|| text(move || animator.headline()));
    let playable = flag(move || turn.get() == Turn::Yours && !animator.busy.get());
    let (settings, help) = (RwSignal::new(false), RwSignal::new(false));
    let input = Input {
        animator,
        turn,
        on_sow,
        on_key,
        headline,
        help,
    };
    input.listen_to_keys();
    let on_choose = Callback::new(move |pit| untrack(|| input.choose(pit)));
    let is_urgent = move || urgent.is_some_and(|urgent| urgent.get());
    view! {
        <main class=move || classes(&[("table", true), (class, true), ("urgent", is_urgent())])>
            <TopBar title note>
                {tools(settings)}
            </TopBar>
            {prompt.map(|prompt| view! { <div class="prompt">{prompt}</div> })}
            <Board state=animator.board>
                <Pits state=animator.board playable on_choose on_skip=move || animator.skip() />
            </Board>
            <Status animator headline thinking />
            <div class="actions">{children()}</div>
            {panel.map(|panel| view! { <div class="panel">{panel}</div> })}
            {celebrating.map(|celebrating| when(move || celebrating.get(), celebration))}
            <Dialogs settings help />
        </main>
    }
}
