use leptos::prelude::*;
use mancala_model::playback::Cue;
use mancala_model::saves::{Preferences, Save};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use crate::browser::{dom, sound, storage};

/// The player's settings, saved as they change and shared between tabs.
#[derive(Clone, Copy)]
pub struct Prefs(RwSignal<Preferences>);

impl Prefs {
    pub fn load() -> Self {
        let prefs = RwSignal::new(storage::load());
        dom::listen(&window(), "storage", move |event| {
            if event
                .unchecked_ref::<StorageEvent>()
                .key()
                .is_some_and(|key| key == Preferences::KEY)
            {
                prefs.set(storage::load());
            }
        });
        Self(prefs)
    }

    /// Reads them, and subscribes to changes.
    pub fn get(self) -> Preferences {
        self.0.get()
    }

    pub fn now(self) -> Preferences {
        self.0.get_untracked()
    }

    pub fn change(self, change: &dyn Fn(&mut Preferences)) {
        self.0.set(storage::update(|prefs: &mut Preferences| {
            change(prefs);
            prefs.clone()
        }));
    }

    pub fn toggle_sound(self) {
        self.change(&|prefs| prefs.sound = !prefs.sound);
        if self.now().sound {
            sound::unlock();
        }
    }

    /// Sounds and vibrates, as far as the player wants either.
    pub fn cue(self, cue: Cue) {
        let prefs = self.now();
        if prefs.sound {
            sound::play(cue);
        }
        if prefs.vibration {
            sound::vibrate(cue);
        }
    }
}
