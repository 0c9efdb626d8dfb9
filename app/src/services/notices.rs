//! Things that the player should know, which never stop the game.

use std::cell::RefCell;

use leptos::prelude::*;

thread_local! {
    static NOTICES: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
    static PASSING: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Shows `text` until it is dismissed or withdrawn.
pub fn show(text: String) {
    NOTICES.with(|notices| {
        if !notices.read_untracked().contains(&text) {
            notices.write().push(text);
        }
    });
}

/// The same, for something that is true only of the page on show. It goes when that does.
pub fn show_on_this_page(text: String) {
    PASSING.with_borrow_mut(|passing| {
        if !passing.contains(&text) {
            passing.push(text.clone());
        }
    });
    show(text);
}

pub fn leave_page() {
    PASSING.take().iter().for_each(|text| withdraw(text));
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
