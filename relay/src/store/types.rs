//! What goes into either store, and what it answers.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::clock::Time;
use crate::refused::Refused;

/// A room, as one line of UTF-8 that a store does not look into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub version: u64,
    pub expires_at: Time,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Durably,
    /// The store does not hold the version before this one, and is unchanged.
    Conflict,
    /// The room is new, and the store holds as many as it may.
    Full,
}

/// The store is not working. It has logged why, and is trying to recover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Down;

impl From<Down> for Refused {
    fn from(Down: Down) -> Self {
        Self::StoreDown
    }
}

/// How long a store has worked without a break.
pub struct Uptime(Mutex<Instant>);

impl Uptime {
    pub fn starting_now() -> Self {
        Self(Mutex::new(Instant::now()))
    }

    pub fn note_recovery(&self) {
        tracing::info!("the store works again");
        *self.0.lock() = Instant::now();
    }

    pub fn elapsed(&self) -> Duration {
        self.0.lock().elapsed()
    }
}
