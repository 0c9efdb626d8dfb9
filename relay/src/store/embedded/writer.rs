//! The thread that owns the disk. It syncs many rooms at a time, and reopens a disk that failed.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use mancala_protocol::Code;
use tokio::sync::oneshot;

use super::disk::Disk;
use super::error::DiskError;
use crate::clock::Time;
use crate::store::types::{Saved, StoredRoom, Uptime};

/// A sync costs far more than the changes in it, so the next one waits to gather more: this long for
/// each change in the last, up to a limit. A lone game hardly waits at all.
const BATCH_DELAY_PER_CHANGE: Duration = Duration::from_millis(4);
const MAX_BATCH_DELAY: Duration = Duration::from_millis(16);
const MAINTENANCE_EVERY: Duration = Duration::from_secs(1);

/// Dropping a reply unsent tells the asker that the store is down.
pub type Responder<T> = oneshot::Sender<T>;

pub enum DiskJob {
    Load(Code, Responder<Option<Vec<u8>>>),
    Save(Code, StoredRoom, Responder<Saved>),
    KeepPushKey(String, Responder<String>),
    Check(Responder<()>),
    Close(Responder<()>),
}

pub struct Writer {
    folder: PathBuf,
    /// `None` from a failure until the folder can be opened and written again.
    disk: Option<Disk>,
    /// The disk's files are not in the folder. They are kept open and unused, in case they return.
    files_lost: bool,
    rooms: Arc<AtomicU64>,
    uptime: Arc<Uptime>,
    max_rooms: u64,
}

impl Writer {
    pub fn new(
        folder: &Path,
        disk: Disk,
        rooms: Arc<AtomicU64>,
        uptime: Arc<Uptime>,
        max_rooms: u64,
    ) -> Self {
        Self {
            folder: folder.into(),
            disk: Some(disk),
            files_lost: false,
            rooms,
            uptime,
            max_rooms,
        }
    }

    pub fn run(mut self, queue: &Receiver<DiskJob>) {
        let mut maintenance_at = Instant::now();
        loop {
            if Instant::now() >= maintenance_at {
                self.maintain();
                maintenance_at = Instant::now() + MAINTENANCE_EVERY;
            }
            let checkpointing = self.disk.as_ref().is_some_and(Disk::is_checkpointing);
            let first = match queue.recv_timeout(if checkpointing {
                MAX_BATCH_DELAY
            } else {
                MAINTENANCE_EVERY
            }) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            let began = Instant::now();
            self.verify_files();
            let mut saves = Vec::new();
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    DiskJob::Save(code, room, reply) => saves.push((code, room, reply)),
                    DiskJob::Load(code, reply) => {
                        self.answer(reply, |d| d.load(&code, Time::for_expiry()))
                    }
                    DiskJob::KeepPushKey(candidate, reply) => {
                        self.answer(reply, |d| d.keep_push_key(candidate));
                    }
                    DiskJob::Check(reply) => self.answer(reply, |_| Ok(())),
                    DiskJob::Close(reply) => {
                        self.save(saves);
                        self.close();
                        reply.send(()).ok();
                        return;
                    }
                }
            }
            let delay = BATCH_DELAY_PER_CHANGE
                .mul_f32(saves.len() as f32)
                .min(MAX_BATCH_DELAY);
            self.save(saves);
            self.with_disk(|disk| disk.checkpoint_step(Time::for_expiry()));
            thread::sleep(delay.saturating_sub(began.elapsed()));
        }
    }

    fn save(&mut self, saves: Vec<(Code, StoredRoom, Responder<Saved>)>) {
        let (rooms, replies): (Vec<_>, Vec<_>) = saves
            .into_iter()
            .map(|(code, room, reply)| ((code, room), reply))
            .unzip();
        if rooms.is_empty() {
            return;
        }
        let max_rooms = self.max_rooms;
        let outcomes = self.with_disk(|disk| disk.save(rooms, Time::for_expiry(), max_rooms));
        // The files may have gone while they were being written.
        self.verify_files();
        let outcomes = outcomes.filter(|_| !self.files_lost);
        for (reply, saved) in replies.into_iter().zip(outcomes.unwrap_or_default()) {
            reply.send(saved).ok();
        }
    }

    fn verify_files(&mut self) {
        let Some(verdict) = self.disk.as_ref().map(Disk::verify) else {
            return;
        };
        match (
            mem::replace(&mut self.files_lost, verdict.is_err()),
            verdict,
        ) {
            (false, Err(error)) => tracing::error!(
                %error,
                advice = "move the data folder's files back, or restore a backup and restart",
                "the store is down"
            ),
            (true, Ok(())) => self.uptime.note_recovery(),
            _ => {}
        }
    }

    fn close(self) {
        if self.files_lost {
            // Closing writes to the database, which would disguise an emptied file.
            mem::forget(self.disk);
        }
    }

    fn maintain(&mut self) {
        if self.disk.is_some() {
            if let Some(now) = Time::for_deletion() {
                self.with_disk(|disk| disk.remove_some_expired(now));
            }
        } else if let Ok(disk) = catch_panic(|| Disk::reopen(&self.folder, Time::for_expiry())) {
            self.uptime.note_recovery();
            self.disk = Some(disk);
        }
    }

    fn answer<T>(
        &mut self,
        reply: Responder<T>,
        work: impl FnOnce(&mut Disk) -> Result<T, DiskError>,
    ) {
        if let Some(answer) = self.with_disk(work) {
            reply.send(answer).ok();
        }
    }

    fn with_disk<T>(&mut self, work: impl FnOnce(&mut Disk) -> Result<T, DiskError>) -> Option<T> {
        let mut disk = self.disk.take_if(|_| !self.files_lost)?;
        let (value, disk) = catch_panic(move || Ok((work(&mut disk)?, disk)))
            .inspect_err(|error| tracing::error!(%error, "the store is down"))
            .ok()?;
        self.rooms.store(disk.rooms(), Ordering::Relaxed);
        self.disk = Some(disk);
        Some(value)
    }
}

/// redb may panic on a damaged page, and the writer has to outlive that.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T, DiskError>) -> Result<T, DiskError> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(DiskError::Corrupted("a page is damaged".into())))
}
