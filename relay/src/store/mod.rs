//! Where rooms are kept. Both stores keep the promises that `contract.rs` tests.

#[cfg(test)]
mod contract;
mod embedded;
mod types;
mod valkey;
mod watch;

use std::time::Duration;

use mancala_protocol::Code;

pub use embedded::{CannotOpen, Embedded};
pub use types::{Down, Saved, StoredRoom};
pub use valkey::{CannotConnect, Notification, Notifications, Probe, Valkey};
pub use watch::Watch;

pub enum Store {
    Embedded(Embedded),
    Valkey(Valkey),
}

impl Store {
    /// The bytes last saved under `code`, unless they have expired.
    pub async fn load(&self, code: &Code) -> Result<Option<Vec<u8>>, Down> {
        match self {
            Self::Embedded(store) => store.load(code).await,
            Self::Valkey(store) => Ok(store.load(code).await?.0),
        }
    }

    /// Saves `room` over the version before it. Version 1 needs a code that is free.
    pub async fn save(&self, code: &Code, room: StoredRoom) -> Result<Saved, Down> {
        match self {
            Self::Embedded(store) => store.save(code, room).await,
            Self::Valkey(store) => Box::pin(store.save(code, room)).await,
        }
    }

    /// Follows these rooms' saves, by any relay.
    pub fn watch(&self, codes: Vec<Code>) -> Watch {
        match self {
            Self::Embedded(store) => store.watches().watch(codes),
            Self::Valkey(store) => store.watches().watch(codes),
        }
    }

    /// The key for turn alerts: `candidate`, unless one has been kept before.
    pub async fn keep_push_key(&self, candidate: String) -> Result<String, Down> {
        match self {
            Self::Embedded(store) => store.keep_push_key(candidate).await,
            Self::Valkey(store) => store.keep_push_key(&candidate).await,
        }
    }

    /// The time since the store was opened, or last came back after a failure.
    pub fn up_for(&self) -> Duration {
        match self {
            Self::Embedded(store) => store.up_for(),
            Self::Valkey(store) => store.up_for(),
        }
    }

    /// How many rooms there are, counting some that have only just expired.
    pub fn rooms(&self) -> u64 {
        match self {
            Self::Embedded(store) => store.rooms(),
            Self::Valkey(store) => store.rooms(),
        }
    }

    pub async fn check(&self) -> Result<(), Down> {
        match self {
            Self::Embedded(store) => store.check().await,
            Self::Valkey(store) => store.check().await,
        }
    }

    pub async fn close(&self) {
        match self {
            Self::Embedded(store) => store.close().await,
            Self::Valkey(store) => store.close().await,
        }
    }

    /// The way to other relays, if there can be any.
    pub const fn shared(&self) -> Option<&Valkey> {
        match self {
            Self::Embedded(_) => None,
            Self::Valkey(store) => Some(store),
        }
    }
}
