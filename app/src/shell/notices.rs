//! Things that the player should know, which never stop the game.

use leptos::prelude::*;
use mancala_model::words::notices;

use super::App;
use crate::browser::storage;
use crate::ui::{Button, Icon, when};

thread_local! {
    static NOTICES: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
}

/// Shows `text` until it is dismissed.
pub fn notify(text: &str) {
    NOTICES.with(|notices| {
        if !notices.read_untracked().iter().any(|shown| shown == text) {
            notices.write().push(text.into());
        }
    });
}

pub fn withdraw(text: &str) {
    NOTICES.with(|notices| {
        notices.maybe_update(|shown| shown.extract_if(.., |shown| shown == text).count() > 0)
    });
}

#[component]
pub fn Notices() -> impl IntoView {
    let install = App::get().install;
    let shown = RwSignal::from(NOTICES.with(Clone::clone));
    let notice = move |text: String| {
        let dismissed = text.clone();
        let dismiss = move || withdraw(&dismissed);
        view! {
            <div class="notice" role="alert">
                <p>{text}</p>
                <Button label="Dismiss" icon=Icon::Close class="icon-only" on_press=dismiss />
            </div>
        }
    };
    let update = move || {
        let text = if storage::is_durable() {
            notices::UPDATE
        } else {
            notices::UPDATE_UNSAVED
        };
        view! {
            <div class="notice" role="alert">
                <p>{text}</p>
                <Button label="Update" class="primary" on_press=move || install.update() />
                <Button label="Later" on_press=move || install.update_ready.set(false) />
            </div>
        }
        .into_any()
    };
    view! {
        <aside class="notices" aria-label="Notices">
            {move || shown.get().into_iter().map(notice).collect_view().into_any()}
            {when(move || install.update_ready.get(), update)}
        </aside>
    }
}
