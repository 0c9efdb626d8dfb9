//! `localStorage` and `sessionStorage`, either of which may be full or blocked.

use leptos::prelude::window;
use mancala_model::saves::{Full, Kind, Storage};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::StorageEvent;

use super::{clock, events, js};

pub struct BrowserStorage;

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Full> {
        local().ok_or(Full)?.set_item(key, text).map_err(|_| Full)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = local() {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| local()?.key(index).ok()?).collect()
    }

    fn now_ms(&self) -> u64 {
        clock::now_ms()
    }
}

/// From this tab's own storage, which lasts through its reloads.
pub fn get_for_tab(key: &str) -> Option<String> {
    session()?.get_item(key).ok()?
}

pub fn set_for_tab(key: &str, text: &str) {
    if let Some(storage) = session() {
        _ = storage.set_item(key, text);
    }
}

pub fn remove_for_tab(key: &str) {
    if let Some(storage) = session() {
        _ = storage.remove_item(key);
    }
}

/// Runs `action` whenever another tab writes this kind of save.
pub fn on_change(kind: Kind, action: impl Fn() + 'static) {
    events::listen(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().as_deref() == Some(kind.key()) {
            action();
        }
    });
}

/// Asks the browser not to clear this site's storage by itself. It may refuse.
pub fn ask_to_persist() {
    if let Some(manager) = js::optional(&window().navigator(), "storage") {
        wasm_bindgen_futures::spawn_local(async move {
            js::succeeds(&manager, "persist", &JsValue::UNDEFINED).await;
        });
    }
}
