//! A data folder. Changes go to the journal, and are filed in the database later, a few at a time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::DirBuilder;
use std::path::Path;
use std::time::Duration;

use mancala_protocol::Code;

use super::DiskError;
use super::database::Database;
use super::journal::{Journal, Lines, sync_folder};
use crate::clock::Time;
use crate::store::{Record, Saved};

/// A journal is turned over at any of these, which bound start-up time and memory.
const JOURNAL_BYTES: u64 = 32 << 20;
const JOURNAL_ROOMS: usize = 20_000;
const JOURNAL_AGE: Duration = Duration::from_mins(1);

/// Moves wait while either is done, so both are kept to a few milliseconds.
const FILED_AT_ONCE: usize = 128;
const SEARCHED_AT_ONCE: usize = 200;

pub struct Disk {
    database: Database,
    journal: Journal,
    journal_began: Time,
    /// The rooms that the journals hold and the database does not, yet.
    unfiled: HashMap<Code, Record>,
    /// Those of them that keep the previous journal from being removed.
    to_file: Vec<Code>,
    rooms: u64,
}

impl Disk {
    /// Succeeds only if the folder takes writes.
    pub fn open(folder: &Path, now: Time) -> Result<Self, DiskError> {
        make_private_folder(folder)?;
        let database = Database::open(folder)?;
        let mut unfiled = HashMap::new();
        let journal = Journal::open(folder, |code, record| drop(unfiled.insert(code, record)))?;
        if journal.has_previous() {
            database.put(unfiled.iter().map(|(code, record)| (code.as_str(), record)))?;
            journal.remove_previous()?;
            unfiled = HashMap::new();
        }
        let mut rooms = database.rooms()?;
        for code in unfiled.keys() {
            rooms += u64::from(database.get(code.as_str())?.is_none());
        }
        Ok(Self {
            database,
            journal,
            // What an earlier run left is filed at once, so that restarts cannot put it off.
            journal_began: if unfiled.is_empty() { now } else { Time(0) },
            unfiled,
            to_file: Vec::new(),
            rooms,
        })
    }

    pub const fn rooms(&self) -> u64 {
        self.rooms
    }

    pub fn load(&self, code: &Code, now: Time) -> Result<Option<Vec<u8>>, DiskError> {
        let live = self.get(code)?.filter(|record| record.expires_at > now);
        Ok(live.map(|record| record.into_owned().bytes))
    }

    /// Saves with one sync. After an error, this `Disk` is ahead of its folder and must be dropped.
    pub fn save(&mut self, batch: Vec<(Code, Record)>, now: Time) -> Result<Vec<Saved>, DiskError> {
        let (mut lines, mut outcomes) = (Lines::default(), Vec::with_capacity(batch.len()));
        for (code, record) in batch {
            let held = self.get(&code)?;
            let live = held.as_ref().filter(|held| held.expires_at > now);
            if live.map_or(0, |live| live.version).checked_add(1) == Some(record.version) {
                self.rooms += u64::from(held.is_none());
                lines.push(&code, &record);
                self.unfiled.insert(code, record);
                outcomes.push(Saved::Durably);
            } else {
                outcomes.push(Saved::Conflict);
            }
        }
        self.journal.append(&lines)?;
        Ok(outcomes)
    }

    pub const fn is_filing(&self) -> bool {
        !self.to_file.is_empty()
    }

    /// Takes one small step towards an empty journal, if one is due.
    pub fn file_some(&mut self, now: Time) -> Result<(), DiskError> {
        if self.is_filing() {
            let rest = self.to_file.len().saturating_sub(FILED_AT_ONCE);
            let codes = self.to_file.split_off(rest);
            let records = codes.iter().filter_map(|c| self.unfiled.get_key_value(c));
            self.database.put(records.map(|(c, r)| (c.as_str(), r)))?;
            for code in &codes {
                self.unfiled.remove(code);
            }
            if !self.is_filing() {
                self.journal.remove_previous()?;
                self.unfiled.shrink_to_fit();
            }
        } else if self.journal_is_due(now) {
            self.journal.turn_over()?;
            self.journal_began = now;
            self.to_file = self.unfiled.keys().cloned().collect();
            // Neighbours share pages.
            self.to_file.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        }
        Ok(())
    }

    pub fn remove_some_expired(&mut self, now: Time) -> Result<(), DiskError> {
        let mut expired = self.database.find_expired(SEARCHED_AT_ONCE, now)?;
        expired.retain(|code| !code.parse().is_ok_and(|c| self.unfiled.contains_key(&c)));
        if !expired.is_empty() {
            self.database.remove(&expired)?;
            self.rooms = self.rooms.saturating_sub(expired.len() as u64);
        }
        Ok(())
    }

    fn journal_is_due(&self, now: Time) -> bool {
        let full = self.journal.length() >= JOURNAL_BYTES || self.unfiled.len() >= JOURNAL_ROOMS;
        !self.unfiled.is_empty() && (full || now >= self.journal_began + JOURNAL_AGE)
    }

    fn get(&self, code: &Code) -> Result<Option<Cow<'_, Record>>, DiskError> {
        Ok(match self.unfiled.get(code) {
            Some(record) => Some(Cow::Borrowed(record)),
            None => self.database.get(code.as_str())?.map(Cow::Owned),
        })
    }
}

/// Rooms hold children's names, so other users of the machine are kept out.
fn make_private_folder(folder: &Path) -> std::io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    sync_folder(&folder.join(".."))
}
