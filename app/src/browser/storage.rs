//! Saves in `localStorage`. When it fails, play goes on from memory and the player is told.

use std::cell::RefCell;

use leptos::prelude::window;
use mancala_model::saves::{self, Save, Unreadable};
use mancala_model::words::notices;
use web_sys::Storage;

use super::dom;
use crate::shell::notify;

/// A save that lives in this tab alone.
struct Held {
    key: &'static str,
    text: String,
    /// What is stored under this key could not be read or moved, so it must not be written over.
    protected: bool,
}

thread_local! {
    static HELD: RefCell<Vec<Held>> = const { RefCell::new(Vec::new()) };
}

pub fn load<T: Save>() -> T {
    let Some(text) = get(T::KEY) else {
        return T::default();
    };
    saves::read(&text).unwrap_or_else(|why| {
        set_aside(T::KEY, T::HOLDS, &text, &why);
        T::default()
    })
}

/// Reads afresh before it writes, so that two tabs do not undo each other's changes.
pub fn update<T: Save, R>(change: impl FnOnce(&mut T) -> R) -> R {
    let mut save = load();
    let result = change(&mut save);
    set(T::KEY, saves::write(&save));
    result
}

/// Whether everything saved so far would survive a reload.
pub fn is_durable() -> bool {
    HELD.with_borrow(Vec::is_empty)
}

/// This tab's own storage, which lasts through its reloads.
pub fn for_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn get(key: &str) -> Option<String> {
    let held = HELD.with_borrow(|held| {
        held.iter()
            .find(|held| held.key == key)
            .map(|held| held.text.clone())
    });
    held.or_else(|| local()?.get_item(key).ok()?)
        .filter(|text| !text.is_empty())
}

fn set(key: &'static str, text: String) {
    let was = HELD.with_borrow_mut(|held| held.extract_if(.., |held| held.key == key).next());
    let protected = was.as_ref().is_some_and(|held| held.protected);
    if protected || local().is_none_or(|storage| storage.set_item(key, &text).is_err()) {
        if was.is_none() && is_durable() {
            notify(notices::CANNOT_SAVE);
        }
        HELD.with_borrow_mut(|held| {
            held.push(Held {
                key,
                text,
                protected,
            })
        });
    }
}

fn set_aside(key: &'static str, holds: &str, text: &str, why: &Unreadable) {
    let aside = format!("{key}.unreadable.{}", dom::now_ms());
    let moved = |storage: Storage| {
        storage
            .set_item(&aside, text)
            .and_then(|()| storage.remove_item(key))
    };
    if *why == Unreadable::Newer || local().is_none_or(|storage| moved(storage).is_err()) {
        HELD.with_borrow_mut(|held| {
            held.push(Held {
                key,
                text: String::new(),
                protected: true,
            })
        });
    }
    notify(&notices::unreadable(holds, why));
}
