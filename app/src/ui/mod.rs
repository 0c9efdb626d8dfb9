//! Plain controls that know nothing of Mancala.

mod button;
mod dialog;
mod fields;
mod icon;
mod page;
mod share;

pub use button::{Action, Button, Link};
pub use dialog::Dialog;
pub use fields::{Choice, NameField, Toggle};
pub use icon::Icon;
use leptos::prelude::*;
pub use page::{Entry, Page, TopBar};
pub use share::{QrCode, ShareLink};

use crate::browser::dom;

/// A flag that tells its readers only of real changes.
pub fn flag(condition: impl Fn() -> bool + Send + Sync + 'static) -> Memo<bool> {
    memo(Box::new(condition))
}

/// Text that tells its readers only of real changes, so that a screen reader hears it once.
pub fn text(words: impl Fn() -> String + Send + Sync + 'static) -> Memo<String> {
    memo(Box::new(words))
}

/// Takes a box, so that the binary holds one copy of the memo's machinery for each type.
fn memo<T: PartialEq + Send + Sync + 'static>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    Memo::new(move |_| value())
}

/// Shows `view` while `condition` holds. It is `<Show>` at a fraction of the bytes.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn show(shown: Memo<bool>, view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let content = move || {
            if shown.get() {
                return untrack(&view);
            }
            dom::keep_focus();
            ().into_any()
        };
        content.into_any()
    }
    show(flag(condition), Box::new(view))
}

/// The names whose conditions hold, as a `class` attribute.
pub fn classes(names: &[(&str, bool)]) -> String {
    let held: Vec<_> = names
        .iter()
        .filter(|(_, holds)| *holds)
        .map(|(name, _)| *name)
        .collect();
    held.join(" ")
}

/// ARIA wants the words, where an ordinary boolean attribute would be present or absent.
pub fn aria(state: bool) -> String {
    state.to_string()
}
