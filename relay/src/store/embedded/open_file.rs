//! Writes to an open file still succeed after it has been deleted or replaced, so that is checked.

use std::fs::{self, Metadata};
use std::io;
use std::path::PathBuf;

/// Where a file is, and which file was there when it was opened.
pub struct OpenFile {
    path: PathBuf,
    identity: Option<(u64, u64)>,
}

impl OpenFile {
    pub fn at(path: PathBuf) -> io::Result<Self> {
        let identity = identity(&fs::metadata(&path)?);
        Ok(Self { path, identity })
    }

    /// Fails unless the same file is still there, with at least `length` bytes.
    pub fn verify(&self, length: u64) -> io::Result<()> {
        let fault = match fs::metadata(&self.path) {
            Err(error) => format!("cannot be found: {error}"),
            Ok(found) if identity(&found) != self.identity => "has been replaced".into(),
            Ok(found) if found.len() < length => "has been cut short".into(),
            Ok(_) => return Ok(()),
        };
        Err(io::Error::other(format!("{} {fault}", self.path.display())))
    }
}

#[cfg(unix)]
fn identity(file: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;

    Some((file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(_: &Metadata) -> Option<(u64, u64)> {
    None
}
