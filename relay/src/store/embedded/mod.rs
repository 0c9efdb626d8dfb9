//! The store that needs no other service: a folder, used by one thread.

mod database;
mod disk;
mod error;
mod journal;
mod open_file;
#[cfg(test)]
mod tests;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use mancala_protocol::Code;
use tokio::sync::oneshot;
use tokio::time::timeout;

pub use error::CannotOpen;

use crate::clock::Time;
use crate::store::types::{Down, Saved, StoredRoom, Uptime};
use crate::store::watch::Watches;
use disk::Disk;
use writer::{DiskJob, Responder, Writer, catch_panic};

/// A disk that keeps the writer waiting this long counts as down.
const CHECK_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Embedded {
    jobs: mpsc::Sender<DiskJob>,
    rooms: Arc<AtomicU64>,
    uptime: Arc<Uptime>,
    watches: Arc<Watches>,
}

impl Embedded {
    pub fn open(folder: &Path, max_rooms: u64) -> Result<Self, CannotOpen> {
        let disk = catch_panic(|| Disk::open(folder, Time::for_expiry()));
        let disk = disk.map_err(|error| CannotOpen::new(folder, error))?;
        let (jobs, queue) = mpsc::channel();
        let rooms = Arc::new(AtomicU64::new(disk.rooms()));
        let uptime = Arc::new(Uptime::starting_now());
        let writer = Writer::new(
            folder,
            disk,
            Arc::clone(&rooms),
            Arc::clone(&uptime),
            max_rooms,
        );
        thread::Builder::new()
            .name("store".into())
            .spawn(move || writer.run(&queue))
            .map_err(|error| CannotOpen::new(folder, error.into()))?;
        Ok(Self {
            jobs,
            rooms,
            uptime,
            watches: Arc::default(),
        })
    }

    pub async fn load(&self, code: &Code) -> Result<Option<Vec<u8>>, Down> {
        self.ask(|reply| DiskJob::Load(code.clone(), reply)).await
    }

    pub async fn save(&self, code: &Code, room: StoredRoom) -> Result<Saved, Down> {
        let saved = self.ask(|reply| DiskJob::Save(code.clone(), room, reply));
        let saved = saved.await;
        // Even a save that failed may have reached the journal.
        self.watches.note_saved(code);
        saved
    }

    pub const fn watches(&self) -> &Arc<Watches> {
        &self.watches
    }

    pub async fn keep_push_key(&self, candidate: String) -> Result<String, Down> {
        self.ask(|reply| DiskJob::KeepPushKey(candidate, reply))
            .await
    }

    pub fn up_for(&self) -> Duration {
        self.uptime.elapsed()
    }

    pub fn rooms(&self) -> u64 {
        self.rooms.load(Ordering::Relaxed)
    }

    pub async fn check(&self) -> Result<(), Down> {
        let answer = timeout(CHECK_TIMEOUT, self.ask(DiskJob::Check)).await;
        answer.unwrap_or(Err(Down))
    }

    pub async fn close(&self) {
        self.ask(DiskJob::Close).await.ok();
    }

    async fn ask<T>(&self, job: impl FnOnce(Responder<T>) -> DiskJob) -> Result<T, Down> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Down)?;
        answer.await.map_err(|_| Down)
    }
}
