//! Things that the player should know, which never stop the game.

use leptos::prelude::*;

thread_local! {
    static NOTICES: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
}

/// Shows `text` until it is dismissed or withdrawn.
pub fn show(text: String) {
    NOTICES.with(|notices| {
        if !notices.read_untracked().contains(&text) {
            notices.write().push(text);
        }
    });
}

pub fn withdraw(text: &str) {
    NOTICES.with(|notices| {
        notices.maybe_update(|shown| shown.extract_if(.., |shown| shown == text).count() > 0)
    });
}

/// Reads them, and subscribes to changes.
pub fn all() -> Vec<String> {
    NOTICES.with(Get::get)
}
