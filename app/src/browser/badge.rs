//! The number on the installed app's icon.

use leptos::prelude::window;

use super::js;

/// 0 takes it away. A browser may have no badges, or refuse.
pub fn set(count: u32) {
    wasm_bindgen_futures::spawn_local(async move {
        js::succeeds(&window().navigator(), "setAppBadge", &count.into()).await;
    });
}
