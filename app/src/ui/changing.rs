//! Parts of a page that come and go.

use leptos::either::Either;
use leptos::prelude::*;

use crate::browser::focus;
use crate::reactive::flag;

/// Draws `view` anew whenever a signal that it read changes.
///
/// Leptos would patch the old elements. That leaves translated text as it was, and makes a new
/// control look like the old one to the guard against second taps.
pub fn redraw(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn alternate(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let mut is_left = false;
        let content = move || {
            is_left = !is_left;
            if is_left {
                Either::Left(view())
            } else {
                Either::Right(view())
            }
        };
        content.into_any()
    }
    alternate(Box::new(view))
}

/// Shows `view` while `condition` holds. It is `<Show>` at a fraction of the bytes.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn show(shown: Memo<bool>, view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        redraw(move || {
            if shown.get() {
                return untrack(&view);
            }
            focus::keep();
            ().into_any()
        })
    }
    show(flag(condition), Box::new(view))
}
