//! The saves on one device. When storage fails, play goes on from memory.

use super::format::{self, Kind, Save, Unreadable};
use super::unsaved::{Rebase, Unsaved, rebase};

/// Between a save's key and the time at which it was set aside.
const ASIDE: &str = ".unreadable.";

/// Storage would not take a value: it is full, or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// A browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn now_ms(&self) -> u64;
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Full,
    Newer,
    Damaged(Kind),
    /// This many entries of a list were set aside, and the rest is whole.
    DamagedEntries(Kind, usize),
}

pub struct Device<S> {
    storage: S,
    unsaved: Vec<Unsaved>,
    problems: Vec<Problem>,
    /// The lists that still hold an unreadable entry, for want of room to set it aside.
    flawed: Vec<Kind>,
}

impl<S: Storage> Device<S> {
    pub const fn new(storage: S) -> Self {
        Self {
            storage,
            unsaved: Vec::new(),
            problems: Vec::new(),
            flawed: Vec::new(),
        }
    }

    pub fn load<T: Save>(&mut self) -> T {
        self.catch_up();
        let Some(text) = self.text(T::KIND) else {
            return T::default();
        };
        let mut save: T = match format::read(&text) {
            Ok(save) => save,
            Err(why) => {
                self.give_up_on(T::KIND, &text, why, rebase::<T>);
                return T::default();
            }
        };
        if save
            .unreadable()
            .is_some_and(|entries| self.move_aside(T::KIND, entries))
        {
            self.store(T::KIND, format::write(&save), rebase::<T>);
        }
        save
    }

    /// Reads afresh before it writes, so that two tabs do not undo each other's changes.
    pub fn update<T: Save, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut save = self.load();
        let result = change(&mut save);
        self.store(T::KIND, format::write(&save), rebase::<T>);
        result
    }

    /// Whether anything has ever been saved of this kind. It parses nothing, so it is quick.
    pub fn has(&self, kind: Kind) -> bool {
        self.text(kind).is_some()
    }

    /// Whether everything saved so far would survive a reload.
    pub fn is_durable(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    /// Whether storage holds nothing that this version has failed to read.
    pub fn is_all_readable(&self) -> bool {
        let is_protected = self.unsaved.iter().any(|held| held.protected.is_some());
        !is_protected && self.flawed.is_empty() && !self.has_damaged()
    }

    pub fn has_damaged(&self) -> bool {
        !self.damaged_keys().is_empty()
    }

    pub fn delete_damaged(&mut self) {
        for key in self.damaged_keys() {
            self.storage.remove(&key);
        }
        self.catch_up();
        self.flush();
    }

    /// Stores all of `saves` for good, or changes nothing.
    pub(super) fn store_all(&mut self, saves: &[(Kind, String)]) -> Result<(), Full> {
        let mut replaced = Vec::new();
        for (kind, text) in saves {
            let old = self.storage.get(kind.key());
            if self.storage.set(kind.key(), text).is_err() {
                self.restore(replaced);
                return Err(Full);
            }
            replaced.push((*kind, old));
        }
        self.unsaved
            .retain(|held| saves.iter().all(|(kind, _)| *kind != held.kind));
        Ok(())
    }

    pub(super) fn is_protected(&self, kind: Kind) -> bool {
        self.held(kind).is_some_and(|held| held.protected.is_some())
    }

    /// Last first, so that each old value finds the room that it had.
    fn restore(&mut self, replaced: Vec<(Kind, Option<String>)>) {
        for (kind, old) in replaced.into_iter().rev() {
            match old {
                Some(old) => _ = self.storage.set(kind.key(), &old),
                None => self.storage.remove(kind.key()),
            }
        }
    }

    fn damaged_keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with("mancala.") && key.contains(ASIDE));
        let is_damaged =
            |held: &&Unsaved| held.protected.is_some_and(|why| why != Unreadable::Newer);
        keys.extend(
            self.unsaved
                .iter()
                .filter(is_damaged)
                .map(|held| held.kind.key().into()),
        );
        keys
    }

    fn held(&self, kind: Kind) -> Option<&Unsaved> {
        self.unsaved.iter().find(|held| held.kind == kind)
    }

    fn text(&self, kind: Kind) -> Option<String> {
        let held = self.held(kind).map(|held| held.text.clone());
        held.or_else(|| self.storage.get(kind.key()))
            .filter(|text| !text.is_empty())
    }

    /// Takes in what other tabs have stored, so that writing this tab's saves cannot erase it.
    fn catch_up(&mut self) {
        for held in &mut self.unsaved {
            let stored = self.storage.get(held.kind.key());
            if stored != held.base {
                match (held.rebase)(held, stored.as_deref()) {
                    Ok(text) => (held.text, held.protected) = (text, None),
                    Err(why) => held.protected = Some(why),
                }
                held.base = stored;
            }
        }
    }

    fn store(&mut self, kind: Kind, text: String, rebase: Rebase) {
        let was_durable = self.is_durable();
        let protected = self.held(kind).and_then(|held| held.protected);
        self.unsaved.retain(|held| held.kind != kind);
        if protected.is_some() || self.storage.set(kind.key(), &text).is_err() {
            self.hold(kind, text, rebase, protected);
        } else {
            // That may have been a deletion, which has made room for the others.
            self.flush();
        }
        if was_durable && !self.is_durable() {
            self.problems.push(Problem::Full);
        }
    }

    fn flush(&mut self) {
        let storage = &mut self.storage;
        self.unsaved.retain(|held| {
            held.protected.is_some() || storage.set(held.kind.key(), &held.text).is_err()
        });
    }

    fn hold(&mut self, kind: Kind, text: String, rebase: Rebase, protected: Option<Unreadable>) {
        self.unsaved.push(Unsaved {
            kind,
            text,
            base: self.storage.get(kind.key()),
            rebase,
            protected,
        });
    }

    fn give_up_on(&mut self, kind: Kind, text: &str, why: Unreadable, rebase: Rebase) {
        if why == Unreadable::Newer {
            self.problems.push(Problem::Newer);
        } else {
            self.problems.push(Problem::Damaged(kind));
            // There may be no room for both copies at once.
            self.storage.remove(kind.key());
            if self.set_aside(kind, text).is_ok() {
                return;
            }
            _ = self.storage.set(kind.key(), text);
        }
        self.hold(kind, String::new(), rebase, Some(why));
    }

    /// Empties `entries` if there is room to set them aside, and says whether it did.
    fn move_aside(&mut self, kind: Kind, entries: &mut Vec<String>) -> bool {
        if entries.is_empty() {
            return false;
        }
        if self.flawed.extract_if(.., |told| *told == kind).count() == 0 {
            self.problems
                .push(Problem::DamagedEntries(kind, entries.len()));
        }
        // Entries of every version are read alike, so the first version's number will do.
        let aside = format::wrap(1, &format!("[{}]", entries.join(",")));
        match self.set_aside(kind, &aside) {
            Ok(()) => entries.clear(),
            Err(Full) => self.flawed.push(kind),
        }
        entries.is_empty()
    }

    fn set_aside(&mut self, kind: Kind, text: &str) -> Result<(), Full> {
        let key = format!("{}{ASIDE}{}", kind.key(), self.storage.now_ms());
        self.storage.set(&key, text)
    }
}
