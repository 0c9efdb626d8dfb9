//! Where rooms are kept. Both stores keep the promises that `contract.rs` tests.

#[cfg(test)]
mod contract;
mod embedded;
mod valkey;

use mancala_protocol::Code;

pub use embedded::{CannotOpen, Embedded};
pub use valkey::{CannotConnect, Notice, Notices, Valkey};

use crate::clock::Time;
use crate::refused::Refused;

/// A room, as one line of UTF-8 that a store does not look into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub version: u64,
    pub expires_at: Time,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Durably,
    /// The store does not hold the version before this one, and is unchanged.
    Conflict,
}

/// The store is not working. It has logged why, and is trying to recover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Down;

impl From<Down> for Refused {
    fn from(Down: Down) -> Self {
        Self::StoreDown
    }
}

pub enum Store {
    Embedded(Embedded),
    Valkey(Valkey),
}

impl Store {
    /// The bytes last saved under `code`, unless they have expired.
    pub async fn load(&self, code: &Code) -> Result<Option<Vec<u8>>, Down> {
        match self {
            Self::Embedded(store) => store.load(code).await,
            Self::Valkey(store) => Ok(store.look(code).await?.0),
        }
    }

    /// Saves `record` over the version before it. Version 1 needs a code that is free.
    pub async fn save(&self, code: &Code, record: Record) -> Result<Saved, Down> {
        match self {
            Self::Embedded(store) => store.save(code, record).await,
            Self::Valkey(store) => Box::pin(store.save(code, record)).await,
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
