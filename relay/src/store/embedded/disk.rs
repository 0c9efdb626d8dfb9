//! The rooms in a data folder.

use std::fs;
use std::path::Path;

use mancala_protocol::Code;
use redb::{Database, ReadableDatabase, ReadableTable, ReadableTableMetadata, TableDefinition};

use crate::clock::Time;
use crate::store::{Record, Saved};

pub type DiskError = redb::Error;

const ROOMS: TableDefinition<&str, &[u8]> = TableDefinition::new("rooms");
const CACHE_BYTES: usize = 4 << 20;
const SWEEP_ROOMS: usize = 200;

pub struct Disk {
    database: Database,
    rooms: u64,
    swept_to: String,
}

impl Disk {
    pub fn open(folder: &Path) -> Result<Self, DiskError> {
        fs::create_dir_all(folder)?;
        let database = Database::builder()
            .set_cache_size(CACHE_BYTES)
            .create(folder.join("rooms.redb"))?;
        let transaction = database.begin_write()?;
        let rooms = transaction.open_table(ROOMS)?.len()?;
        transaction.commit()?;
        Ok(Self {
            database,
            rooms,
            swept_to: String::new(),
        })
    }

    pub const fn rooms(&self) -> u64 {
        self.rooms
    }

    pub fn load(&self, code: &Code, now: Time) -> Result<Option<Vec<u8>>, DiskError> {
        let table = self.database.begin_read()?.open_table(ROOMS)?;
        let record = table.get(code.as_str())?.map(|value| unpack(value.value()));
        Ok(record.filter(|r| r.expires_at > now).map(|r| r.bytes))
    }

    pub fn save(
        &mut self,
        records: Vec<(Code, Record)>,
        now: Time,
    ) -> Result<Vec<Saved>, DiskError> {
        let transaction = self.database.begin_write()?;
        let mut table = transaction.open_table(ROOMS)?;
        let mut outcomes = Vec::new();
        for (code, record) in records {
            let held = table.get(code.as_str())?.map(|value| unpack(value.value()));
            let version = held.filter(|r| r.expires_at > now).map_or(0, |r| r.version);
            outcomes.push(if version.checked_add(1) == Some(record.version) {
                table.insert(code.as_str(), &*pack(&record))?;
                Saved::Durably
            } else {
                Saved::Conflict
            });
        }
        self.rooms = table.len()?;
        drop(table);
        transaction.commit()?;
        Ok(outcomes)
    }

    pub fn remove_some_expired(&mut self, now: Time) -> Result<(), DiskError> {
        let table = self.database.begin_read()?.open_table(ROOMS)?;
        let from = std::mem::take(&mut self.swept_to);
        let mut expired = Vec::new();
        for (entry, seen) in table.range(from.as_str()..)?.zip(0..) {
            let (code, value) = entry?;
            if seen == SWEEP_ROOMS {
                self.swept_to = code.value().into();
                break;
            }
            if unpack(value.value()).expires_at <= now {
                expired.push(code.value().to_owned());
            }
        }
        if !expired.is_empty() {
            let transaction = self.database.begin_write()?;
            let mut table = transaction.open_table(ROOMS)?;
            for code in expired {
                table.remove(code.as_str())?;
            }
            self.rooms = table.len()?;
            drop(table);
            transaction.commit()?;
        }
        Ok(())
    }
}

fn pack(record: &Record) -> Vec<u8> {
    let numbers = [record.version, record.expires_at.0].map(u64::to_le_bytes);
    [numbers.as_flattened(), &record.bytes].concat()
}

/// A value too short for its head is kept for ever, as a room that cannot be read.
fn unpack(value: &[u8]) -> Record {
    let number = |at: usize| {
        let bytes = value.get(at..).and_then(<[u8]>::first_chunk);
        bytes.map_or(u64::MAX, |&bytes| u64::from_le_bytes(bytes))
    };
    Record {
        version: number(0),
        expires_at: Time(number(8)),
        bytes: value.get(16..).unwrap_or_default().to_vec(),
    }
}
