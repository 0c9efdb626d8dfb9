use leptos::prelude::*;
use mancala_model::saves::{Kind, Progress};

use crate::browser::storage;
use crate::services::saves;

/// The player's progress, which follows what other tabs do.
#[derive(Clone, Copy)]
pub struct Saved(RwSignal<Progress>);

impl Saved {
    pub fn load() -> Self {
        let progress = RwSignal::new(saves::load());
        storage::on_change(Kind::Progress, move || progress.set(saves::load()));
        Self(progress)
    }

    /// Reads it, and subscribes to changes.
    pub fn with<R>(self, read: impl FnOnce(&Progress) -> R) -> R {
        self.0.with(read)
    }

    pub fn change(self, change: &dyn Fn(&mut Progress)) {
        self.0.set(saves::update(|progress: &mut Progress| {
            change(progress);
            progress.clone()
        }));
    }
}
