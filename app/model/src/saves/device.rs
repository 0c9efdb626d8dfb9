//! The saves on one device. When storage fails, play goes on from memory.

use super::format::{self, Kind, Save, Unreadable};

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

/// A save that lives in this tab alone.
struct Unsaved {
    kind: Kind,
    text: String,
    /// What is stored in its place could not be read or moved, so it must not be written over.
    protected: bool,
}

pub struct Device<S> {
    storage: S,
    unsaved: Vec<Unsaved>,
    problems: Vec<Problem>,
}

impl<S: Storage> Device<S> {
    pub const fn new(storage: S) -> Self {
        Self {
            storage,
            unsaved: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub fn load<T: Save>(&mut self) -> T {
        let Some(text) = self.text(T::KIND) else {
            return T::default();
        };
        let mut save = format::read(&text).unwrap_or_else(|why| {
            self.give_up_on(T::KIND, &text, why);
            T::default()
        });
        let unreadable = save.take_unreadable();
        if !unreadable.is_empty() {
            self.give_up_on_entries(T::KIND, &unreadable, format::write(&save));
        }
        save
    }

    /// Reads afresh before it writes, so that two tabs do not undo each other's changes.
    pub fn update<T: Save, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut save = self.load();
        let result = change(&mut save);
        self.store(T::KIND, format::write(&save));
        result
    }

    /// Whether anything has ever been saved of this kind. It reads nothing, so it is quick.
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

    pub fn has_unreadable(&self) -> bool {
        self.keys_aside().next().is_some()
    }

    pub fn delete_unreadable(&mut self) {
        self.keys_aside().for_each(|key| self.storage.remove(&key));
        self.store_unsaved();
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
        let mut unsaved = self.unsaved.iter();
        unsaved.any(|held| held.kind == kind && held.protected)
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

    fn keys_aside(&self) -> impl Iterator<Item = String> + use<S> {
        let keys = self.storage.keys().into_iter();
        keys.filter(|key| key.starts_with("mancala.") && key.contains(ASIDE))
    }

    fn text(&self, kind: Kind) -> Option<String> {
        let held = self.unsaved.iter().find(|held| held.kind == kind);
        held.map(|held| held.text.clone())
            .or_else(|| self.storage.get(kind.key()))
            .filter(|text| !text.is_empty())
    }

    fn store(&mut self, kind: Kind, text: String) {
        let was_durable = self.is_durable();
        self.hold(kind, text, self.is_protected(kind));
        self.store_unsaved();
        if was_durable && !self.is_durable() {
            self.problems.push(Problem::Full);
        }
    }

    /// Latest first, since a deletion may have made room for the others.
    fn store_unsaved(&mut self) {
        let storage = &mut self.storage;
        self.unsaved
            .retain(|held| held.protected || storage.set(held.kind.key(), &held.text).is_err());
    }

    fn hold(&mut self, kind: Kind, text: String, protected: bool) {
        self.unsaved.retain(|held| held.kind != kind);
        let held = Unsaved {
            kind,
            text,
            protected,
        };
        self.unsaved.insert(0, held);
    }

    fn give_up_on(&mut self, kind: Kind, text: &str, why: Unreadable) {
        let is_newer = why == Unreadable::Newer;
        if !is_newer && self.set_aside(kind, text).is_ok() {
            self.storage.remove(kind.key());
        } else {
            self.hold(kind, String::new(), true);
        }
        self.problems.push(if is_newer {
            Problem::Newer
        } else {
            Problem::Damaged(kind)
        });
    }

    fn give_up_on_entries(&mut self, kind: Kind, entries: &[String], rest: String) {
        // Version 1 names no particular shape here: entries of every version are read alike.
        let aside = format::wrap(1, &format!("[{}]", entries.join(",")));
        match self.set_aside(kind, &aside) {
            Ok(()) => self.store(kind, rest),
            Err(Full) => self.hold(kind, rest, true),
        }
        self.problems
            .push(Problem::DamagedEntries(kind, entries.len()));
    }

    fn set_aside(&mut self, kind: Kind, text: &str) -> Result<(), Full> {
        let key = format!("{}{ASIDE}{}", kind.key(), self.storage.now_ms());
        self.storage.set(&key, text)
    }
}
