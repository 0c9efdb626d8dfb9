//! The thread that owns the disk. It syncs many rooms at a time, and reopens a disk that failed.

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
use crate::store::types::{Saved, StoredRoom};

/// A sync costs far more than the changes in it, so the next one waits to gather more: this long for
/// each change in the last, up to a limit. A lone game hardly waits at all.
const BATCH_DELAY_PER_CHANGE: Duration = Duration::from_millis(4);
const MAX_BATCH_DELAY: Duration = Duration::from_millis(16);
const MAINTENANCE_EVERY: Duration = Duration::from_secs(1);

/// Dropping a reply unsent tells the asker that the store is down.
pub type Reply<T> = oneshot::Sender<T>;

pub enum Job {
    Load(Code, Reply<Option<Vec<u8>>>),
    Save(Code, StoredRoom, Reply<Saved>),
    Check(Reply<()>),
    Close(Reply<()>),
}

pub struct Writer {
    folder: PathBuf,
    /// `None` from a failure until the folder can be opened and written again.
    disk: Option<Disk>,
    rooms: Arc<AtomicU64>,
}

impl Writer {
    pub fn new(folder: &Path, disk: Disk, rooms: Arc<AtomicU64>) -> Self {
        Self {
            folder: folder.into(),
            disk: Some(disk),
            rooms,
        }
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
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
            let mut saves = Vec::new();
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Save(code, room, reply) => saves.push((code, room, reply)),
                    Job::Load(code, reply) => self.answer(reply, |d| d.load(&code, Time::now())),
                    Job::Check(reply) => self.answer(reply, |_| Ok(())),
                    Job::Close(reply) => {
                        self.save(saves);
                        drop(self);
                        reply.send(()).ok();
                        return;
                    }
                }
            }
            let delay = BATCH_DELAY_PER_CHANGE
                .mul_f32(saves.len() as f32)
                .min(MAX_BATCH_DELAY);
            self.save(saves);
            self.with_disk(|disk| disk.checkpoint_step(Time::now()));
            thread::sleep(delay.saturating_sub(began.elapsed()));
        }
    }

    fn save(&mut self, saves: Vec<(Code, StoredRoom, Reply<Saved>)>) {
        let (rooms, replies): (Vec<_>, Vec<_>) = saves
            .into_iter()
            .map(|(code, room, reply)| ((code, room), reply))
            .unzip();
        let outcomes = self.with_disk(|disk| disk.save(rooms, Time::now()));
        for (reply, saved) in replies.into_iter().zip(outcomes.unwrap_or_default()) {
            reply.send(saved).ok();
        }
    }

    fn maintain(&mut self) {
        if self.disk.is_some() {
            self.with_disk(|disk| disk.remove_some_expired(Time::now()));
        } else if let Ok(disk) = catch_panic(|| Disk::open(&self.folder, Time::now())) {
            tracing::info!("the store works again");
            self.disk = Some(disk);
        }
    }

    fn answer<T>(&mut self, reply: Reply<T>, work: impl FnOnce(&mut Disk) -> Result<T, DiskError>) {
        if let Some(answer) = self.with_disk(work) {
            reply.send(answer).ok();
        }
    }

    fn with_disk<T>(&mut self, work: impl FnOnce(&mut Disk) -> Result<T, DiskError>) -> Option<T> {
        let mut disk = self.disk.take()?;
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
