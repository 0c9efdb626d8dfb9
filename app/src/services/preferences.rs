use leptos::prelude::*;
use mancala_model::playback::Cue;
use mancala_model::saves::{Kind, Preferences};

use super::saves;
use crate::browser::events::listen;
use crate::browser::{sound, storage};

/// The player's settings, saved as they change and shared between tabs.
#[derive(Clone, Copy)]
pub struct Prefs(RwSignal<Preferences>);

impl Prefs {
    pub fn load() -> Self {
        let prefs = Self(RwSignal::new(saves::load()));
        storage::on_change(Kind::Settings, move || prefs.reload());
        for gesture in ["pointerup", "keydown"] {
            listen(&window(), gesture, move |_| prefs.unlock_sound());
        }
        prefs
    }

    pub fn reload(self) {
        self.0.set(saves::load());
    }

    /// Reads them, and subscribes to changes.
    pub fn get(self) -> Preferences {
        self.0.get()
    }

    pub fn now(self) -> Preferences {
        self.0.get_untracked()
    }

    pub fn change(self, change: &dyn Fn(&mut Preferences)) {
        self.0.set(saves::update(|prefs: &mut Preferences| {
            change(prefs);
            prefs.clone()
        }));
    }

    pub fn toggle_sound(self) {
        self.change(&|prefs| prefs.sound = !prefs.sound);
        self.unlock_sound();
    }

    fn unlock_sound(self) {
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
