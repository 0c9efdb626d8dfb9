//! A secret in the address, after its `#`.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// What `read` finds in the fragment, which then leaves the address bar. It stays with this entry of
/// the tab's history, unseen, so that a reload finds it again until it is [forgotten](forget).
pub fn take(read: fn(&str) -> Option<String>) -> Option<String> {
    match read(&window().location().hash().ok()?) {
        Some(secret) => {
            keep(&secret.as_str().into());
            Some(secret)
        }
        None => window().history().ok()?.state().ok()?.as_string(),
    }
}

pub fn forget() {
    keep(&JsValue::NULL);
}

fn keep(secret: &JsValue) -> Option<()> {
    let address = window().location().href().ok()?;
    let (history, bare) = (window().history().ok()?, address.split('#').next());
    history.replace_state_with_url(secret, "", bare).ok()
}
