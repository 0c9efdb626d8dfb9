//! Why a data folder cannot be used.

use std::path::{Path, PathBuf};

pub type DiskError = redb::Error;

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
    pub(super) fn new(folder: &Path, error: DiskError) -> Self {
        match error {
            DiskError::DatabaseAlreadyOpen => Self::InUse(folder.into()),
            DiskError::Io(ref io) if io.kind() != std::io::ErrorKind::InvalidData => {
                Self::Unwritable(folder.into(), error)
            }
            _ => Self::Damaged(folder.into(), error),
        }
    }
}
