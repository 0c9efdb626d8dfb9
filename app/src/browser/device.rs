//! What kind of browser this is.

use std::cell::Cell;

use leptos::prelude::window;
use mancala_model::saves::Platform;

use super::{dom, events, js};

thread_local! {
    static HAS_TYPED: Cell<bool> = const { Cell::new(false) };
}

/// Notices a keyboard that is plugged into a touch screen. One on the screen types only in fields.
pub fn listen_for_keyboard() {
    events::listen(&window(), "keydown", |_| {
        if dom::find("input[type=text]:focus").is_none() {
            HAS_TYPED.set(true);
        }
    });
}

pub fn has_keyboard() -> bool {
    HAS_TYPED.get()
        || !dom::matches_media("(pointer: coarse)")
        || dom::matches_media("(any-hover: hover)")
}

pub fn platform() -> Platform {
    let navigator = window().navigator();
    Platform::detect(
        &navigator.user_agent().unwrap_or_default(),
        navigator.max_touch_points() > 1,
        js::optional(&navigator, "standalone").is_some(),
    )
}
