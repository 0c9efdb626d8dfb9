//! A data folder. Changes go to the journal, and a checkpoint later copies them to the
//! database, a few at a time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::DirBuilder;
use std::io;
use std::path::Path;
use std::time::Duration;

use mancala_protocol::Code;

use super::database::Database;
use super::error::DiskError;
use super::journal::{Journal, Lines, sync_folder};
use crate::clock::Time;
use crate::store::types::{Saved, StoredRoom};

/// A journal is rotated at any of these, which bound start-up time and memory.
const JOURNAL_BYTES: u64 = 32 << 20;
const JOURNAL_ROOMS: usize = 20_000;
const JOURNAL_AGE: Duration = Duration::from_mins(1);

/// Moves wait while either is done, so both are kept to a few milliseconds.
const CHECKPOINT_BATCH: usize = 128;
const EXPIRY_BATCH: usize = 200;

pub struct Disk {
    database: Database,
    journal: Journal,
    journal_began: Time,
    /// The rooms that the journals hold and the database does not, yet.
    journaled: HashMap<Code, StoredRoom>,
    /// Those of them that keep the previous journal from being removed.
    to_checkpoint: Vec<Code>,
    rooms: u64,
    /// Most rooms had expired at the start, so the clock may be wrong and no code is used again.
    doubts_clock: bool,
}

impl Disk {
    /// Makes a store in a folder that has no part of one. Succeeds only if the folder takes writes.
    pub fn open(folder: &Path, now: Time) -> Result<Self, DiskError> {
        make_private_folder(folder)?;
        let has_journal = Journal::exists(folder);
        if has_journal && !Database::exists(folder)? {
            return Err(incomplete(
                "rooms.redb is missing or empty beside its journal",
            ));
        }
        let mut database = if has_journal {
            Database::open(folder)?
        } else {
            Database::open_or_remake(folder)?
        };
        if !has_journal && database.rooms()? > 0 {
            return Err(incomplete(
                "its journal is missing (an empty file of that name would do, at the cost of the last changes)",
            ));
        }
        let mut journaled = HashMap::new();
        let journal = Journal::open(folder, |code, room| drop(journaled.insert(code, room)))?;
        if journal.has_previous() {
            database.put(journaled.iter().map(|(code, room)| (code.as_str(), room)))?;
            journal.remove_previous()?;
            journaled = HashMap::new();
        }
        let mut rooms = database.rooms()?;
        for code in journaled.keys() {
            rooms += u64::from(database.get(code.as_str())?.is_none());
        }
        let doubts_clock = most_have_expired(&mut database, &journaled, now)?;
        if doubts_clock {
            tracing::warn!(
                "most rooms have expired by the system clock. If it is wrong, set it within an hour, before they are deleted"
            );
        }
        Ok(Self {
            database,
            journal,
            // What an earlier run left is checkpointed at once, so that restarts cannot put it off.
            journal_began: if journaled.is_empty() { now } else { Time(0) },
            journaled,
            to_checkpoint: Vec::new(),
            rooms,
            doubts_clock,
        })
    }

    /// Opens the folder after a failure. It never makes a new store, which would hide a loss.
    pub fn reopen(folder: &Path, now: Time) -> Result<Self, DiskError> {
        if !Journal::exists(folder) {
            return Err(incomplete("its journal is missing"));
        }
        Self::open(folder, now)
    }

    /// Fails if what is written would not be in the folder at the next start.
    pub fn verify(&self) -> io::Result<()> {
        self.database.verify().and_then(|()| self.journal.verify())
    }

    pub const fn rooms(&self) -> u64 {
        self.rooms
    }

    pub fn load(&self, code: &Code, now: Time) -> Result<Option<Vec<u8>>, DiskError> {
        let live = self.get(code)?.filter(|room| room.expires_at > now);
        Ok(live.map(|room| room.into_owned().bytes))
    }

    /// Saves with one sync. After an error, this `Disk` is ahead of its folder and must be dropped.
    pub fn save(
        &mut self,
        batch: Vec<(Code, StoredRoom)>,
        now: Time,
        max_rooms: u64,
    ) -> Result<Vec<Saved>, DiskError> {
        let (mut lines, mut outcomes) = (Lines::default(), Vec::with_capacity(batch.len()));
        for (code, room) in batch {
            let held = self.get(&code)?;
            let live = held
                .as_ref()
                .filter(|held| self.doubts_clock || held.expires_at > now);
            let next_version = live.map_or(0, |live| live.version).checked_add(1);
            outcomes.push(if next_version != Some(room.version) {
                Saved::Conflict
            } else if held.is_none() && self.rooms >= max_rooms {
                Saved::Full
            } else {
                self.rooms += u64::from(held.is_none());
                lines.push(&code, &room);
                self.journaled.insert(code, room);
                Saved::Durably
            });
        }
        self.journal.append(&lines)?;
        Ok(outcomes)
    }

    pub fn keep_push_key(&self, candidate: String) -> Result<String, DiskError> {
        self.database.keep_push_key(candidate)
    }

    pub const fn is_checkpointing(&self) -> bool {
        !self.to_checkpoint.is_empty()
    }

    /// Takes one small step towards an empty journal, if one is due.
    pub fn checkpoint_step(&mut self, now: Time) -> Result<(), DiskError> {
        if self.is_checkpointing() {
            let rest = self.to_checkpoint.len().saturating_sub(CHECKPOINT_BATCH);
            let codes = self.to_checkpoint.split_off(rest);
            let rooms = codes.iter().filter_map(|c| self.journaled.get_key_value(c));
            self.database.put(rooms.map(|(c, r)| (c.as_str(), r)))?;
            for code in &codes {
                self.journaled.remove(code);
            }
            if !self.is_checkpointing() {
                self.journal.remove_previous()?;
                self.journaled.shrink_to_fit();
            }
        } else if self.journal_is_due(now) {
            self.journal.rotate()?;
            self.journal_began = now;
            self.to_checkpoint = self.journaled.keys().cloned().collect();
            // Neighbours share pages.
            self.to_checkpoint
                .sort_by(|a, b| a.as_str().cmp(b.as_str()));
        }
        Ok(())
    }

    pub fn remove_some_expired(&mut self, now: Time) -> Result<(), DiskError> {
        let mut expired = self.database.find_expired(EXPIRY_BATCH, now)?;
        expired.retain(|code| !code.parse().is_ok_and(|c| self.journaled.contains_key(&c)));
        if !expired.is_empty() {
            self.database.remove(&expired)?;
            self.rooms = self.rooms.saturating_sub(expired.len() as u64);
        }
        Ok(())
    }

    fn journal_is_due(&self, now: Time) -> bool {
        let full = self.journal.length() >= JOURNAL_BYTES || self.journaled.len() >= JOURNAL_ROOMS;
        !self.journaled.is_empty() && (full || now >= self.journal_began + JOURNAL_AGE)
    }

    fn get(&self, code: &Code) -> Result<Option<Cow<'_, StoredRoom>>, DiskError> {
        Ok(match self.journaled.get(code) {
            Some(room) => Some(Cow::Borrowed(room)),
            None => self.database.get(code.as_str())?.map(Cow::Owned),
        })
    }
}

/// Judges by the journal and the database's first rooms, which are a fair sample as codes are random.
fn most_have_expired(
    database: &mut Database,
    journaled: &HashMap<Code, StoredRoom>,
    now: Time,
) -> Result<bool, DiskError> {
    let sampled = database.rooms()?.min(EXPIRY_BATCH as u64) as usize + journaled.len();
    let in_journal = journaled.values().filter(|room| room.expires_at <= now);
    let expired = database.find_expired(EXPIRY_BATCH, now)?.len() + in_journal.count();
    Ok(expired * 2 > sampled)
}

fn incomplete(what: &str) -> DiskError {
    io::Error::new(io::ErrorKind::InvalidData, what).into()
}

/// Rooms hold children's names, so other users of the machine are kept out.
fn make_private_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    sync_folder(&folder.join(".."))
}
