//! The redb file, which holds the rooms that have left the journal.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read};
use std::mem;
use std::ops::Range;
use std::path::Path;

use redb::{ReadableDatabase, ReadableTable, ReadableTableMetadata, Table, TableDefinition};

use super::error::DiskError;
use super::open_file::OpenFile;
use crate::clock::Time;
use crate::store::types::StoredRoom;

const FILE: &str = "rooms.redb";
/// The format of the whole folder, journal included.
const FORMAT: u32 = 1;
const META: TableDefinition<&str, u32> = TableDefinition::new("meta");
/// From a code to the version and the expiry, as 8 little-endian bytes each, and then the room.
const ROOMS: TableDefinition<&str, &[u8]> = TableDefinition::new("rooms");
/// Made only once alerts are turned on. An older relay leaves it alone.
const SECRETS: TableDefinition<&str, &str> = TableDefinition::new("secrets");

/// The system caches the file too, so this need hold little more than the tree's upper pages.
const CACHE_BYTES: usize = 1 << 20;

pub struct Database {
    redb: redb::Database,
    file: OpenFile,
    /// Where the search for expired rooms goes on from.
    searched_to: String,
}

impl Database {
    /// redb would take an empty file for a new database.
    pub fn exists(folder: &Path) -> io::Result<bool> {
        match folder.join(FILE).metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            found => Ok(found?.len() > 0),
        }
    }

    /// As [`Self::open`], but starts again if a crash left the file half made, which redb refuses.
    pub fn open_or_remake(folder: &Path) -> Result<Self, DiskError> {
        let path = folder.join(FILE);
        match Self::open(folder) {
            // Not `DatabaseAlreadyOpen`: then another relay is still making it.
            Err(DiskError::Io(_)) if is_half_made(&path) => {
                File::create(path)?;
                Self::open(folder)
            }
            opened => opened,
        }
    }

    /// Also locks the folder against other relays.
    pub fn open(folder: &Path) -> Result<Self, DiskError> {
        let redb = redb::Database::builder()
            .set_cache_size(CACHE_BYTES)
            .create(folder.join(FILE))?;
        let mut transaction = redb.begin_write()?;
        transaction.set_quick_repair(true);
        let mut meta = transaction.open_table(META)?;
        let found = meta.insert("format", FORMAT)?.map(|found| found.value());
        if let Some(other) = found.filter(|&found| found != FORMAT) {
            return Err(DiskError::Corrupted(format!(
                "it is in format {other}, and this release reads format {FORMAT}"
            )));
        }
        drop((meta, transaction.open_table(ROOMS)?));
        transaction.commit()?;
        Ok(Self {
            redb,
            file: OpenFile::at(folder.join(FILE))?,
            searched_to: String::new(),
        })
    }

    pub fn verify(&self) -> io::Result<()> {
        self.file.verify(1)
    }

    pub fn rooms(&self) -> Result<u64, DiskError> {
        Ok(self.redb.begin_read()?.open_table(ROOMS)?.len()?)
    }

    pub fn get(&self, code: &str) -> Result<Option<StoredRoom>, DiskError> {
        let rooms = self.redb.begin_read()?.open_table(ROOMS)?;
        Ok(rooms.get(code)?.map(|value| unpack(value.value())))
    }

    pub fn put<'a>(
        &self,
        mut changed: impl Iterator<Item = (&'a str, &'a StoredRoom)>,
    ) -> Result<(), DiskError> {
        self.write(|rooms| {
            changed.try_for_each(|(code, room)| rooms.insert(code, &*pack(room)).map(drop))
        })
    }

    pub fn remove(&self, codes: &[String]) -> Result<(), DiskError> {
        self.write(|rooms| codes.iter().try_for_each(|c| rooms.remove(&**c).map(drop)))
    }

    pub fn keep_push_key(&self, candidate: String) -> Result<String, DiskError> {
        let mut transaction = self.redb.begin_write()?;
        transaction.set_quick_repair(true);
        let mut secrets = transaction.open_table(SECRETS)?;
        if let Some(kept) = secrets.get("push_key")? {
            return Ok(kept.value().into());
        }
        secrets.insert("push_key", candidate.as_str())?;
        drop(secrets);
        transaction.commit()?;
        Ok(candidate)
    }

    /// Looks at the next `count` rooms, going round the database over many calls.
    pub fn find_expired(&mut self, count: usize, now: Time) -> Result<Vec<String>, DiskError> {
        let rooms = self.redb.begin_read()?.open_table(ROOMS)?;
        let (from, mut expired) = (mem::take(&mut self.searched_to), Vec::new());
        for (entry, seen) in rooms.range(from.as_str()..)?.zip(0..) {
            let (code, value) = entry?;
            if seen == count {
                self.searched_to = code.value().into();
                break;
            }
            if unpack(value.value()).expires_at <= now {
                expired.push(code.value().into());
            }
        }
        Ok(expired)
    }

    fn write(
        &self,
        change: impl FnOnce(&mut Table<&str, &[u8]>) -> redb::Result,
    ) -> Result<(), DiskError> {
        let mut transaction = self.redb.begin_write()?;
        // Without this, a start after a crash reads the whole file.
        transaction.set_quick_repair(true);
        change(&mut transaction.open_table(ROOMS)?)?;
        Ok(transaction.commit()?)
    }
}

/// Such a file holds no room: it is all zeros, but for a header that has yet to get its signature.
fn is_half_made(path: &Path) -> bool {
    const HEADER: Range<usize> = 8..4096;
    File::open(path).is_ok_and(|file| {
        let mut bytes = BufReader::new(file).bytes().enumerate();
        bytes.all(|(at, byte)| byte.is_ok_and(|byte| byte == 0 || HEADER.contains(&at)))
    })
}

fn pack(room: &StoredRoom) -> Vec<u8> {
    let numbers = [room.version, room.expires_at.0].map(u64::to_le_bytes);
    [numbers.as_flattened(), &room.bytes].concat()
}

/// A value too short for its numbers is kept for ever, as a room that cannot be read.
fn unpack(value: &[u8]) -> StoredRoom {
    let number = |at: usize| {
        let bytes = value.get(at..).and_then(<[u8]>::first_chunk);
        bytes.map_or(u64::MAX, |&bytes| u64::from_le_bytes(bytes))
    };
    StoredRoom {
        version: number(0),
        expires_at: Time(number(8)),
        bytes: value.get(16..).unwrap_or_default().to_vec(),
    }
}
