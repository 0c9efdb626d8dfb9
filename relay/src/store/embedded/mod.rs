//! The store that needs no other service: a folder, worked by one thread.

mod database;
mod disk;
mod journal;
#[cfg(test)]
mod tests;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use mancala_protocol::Code;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Down, Record, Saved};
use crate::clock::Time;
use disk::Disk;
use writer::{Job, Reply, Writer, guarded};

type DiskError = redb::Error;

/// A disk that keeps the writer waiting this long counts as down.
const CHECK_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Embedded {
    jobs: mpsc::Sender<Job>,
    rooms: Arc<AtomicU64>,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    #[error(
        "another relay is using the data folder {0}. Stop it, or choose another folder with --data."
    )]
    InUse(PathBuf),
    #[error(
        "cannot write to the data folder {0}: {1}. Check its permissions and its free space, or \
         choose another folder with --data."
    )]
    Unwritable(PathBuf, DiskError),
    #[error(
        "cannot read the rooms in the data folder {0}: {1}. Restore the folder from a backup, or \
         choose another with --data."
    )]
    Damaged(PathBuf, DiskError),
}

impl CannotOpen {
    fn new(folder: &Path, error: DiskError) -> Self {
        match error {
            DiskError::DatabaseAlreadyOpen => Self::InUse(folder.into()),
            DiskError::Io(ref io) if io.kind() != std::io::ErrorKind::InvalidData => {
                Self::Unwritable(folder.into(), error)
            }
            _ => Self::Damaged(folder.into(), error),
        }
    }
}

impl Embedded {
    pub fn open(folder: &Path) -> Result<Self, CannotOpen> {
        let disk = guarded(|| Disk::open(folder, Time::now()));
        let disk = disk.map_err(|error| CannotOpen::new(folder, error))?;
        let (jobs, queue) = mpsc::channel();
        let rooms = Arc::new(AtomicU64::new(disk.rooms()));
        let writer = Writer::new(folder, disk, Arc::clone(&rooms));
        thread::Builder::new()
            .name("store".into())
            .spawn(move || writer.run(&queue))
            .map_err(|error| CannotOpen::new(folder, error.into()))?;
        Ok(Self { jobs, rooms })
    }

    pub async fn load(&self, code: &Code) -> Result<Option<Vec<u8>>, Down> {
        self.ask(|reply| Job::Load(code.clone(), reply)).await
    }

    pub async fn save(&self, code: &Code, record: Record) -> Result<Saved, Down> {
        self.ask(|reply| Job::Save(code.clone(), record, reply))
            .await
    }

    pub fn rooms(&self) -> u64 {
        self.rooms.load(Ordering::Relaxed)
    }

    pub async fn check(&self) -> Result<(), Down> {
        let answer = timeout(CHECK_TIMEOUT, self.ask(Job::Check)).await;
        answer.unwrap_or(Err(Down))
    }

    pub async fn close(&self) {
        self.ask(Job::Close).await.ok();
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Down> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Down)?;
        answer.await.map_err(|_| Down)
    }
}
