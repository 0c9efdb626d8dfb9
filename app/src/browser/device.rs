//! What kind of browser this is.

use leptos::prelude::window;
use mancala_model::saves::Platform;

use super::js;

pub fn platform() -> Platform {
    let navigator = window().navigator();
    Platform::detect(
        &navigator.user_agent().unwrap_or_default(),
        navigator.max_touch_points() > 1,
        js::optional(&navigator, "standalone").is_some(),
    )
}
