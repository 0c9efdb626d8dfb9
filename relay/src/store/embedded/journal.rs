//! The file that makes a change durable: one line for each, appended and synced. That costs a
//! fraction of a database commit, which rewrites a path of pages for each room.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use mancala_protocol::Code;

use super::open_file::OpenFile;
use crate::clock::Time;
use crate::store::types::StoredRoom;

const CURRENT: &str = "journal";
/// The journal before this one, kept until the database has all that is in it.
const PREVIOUS: &str = "journal.previous";
/// A disk counts as working when it takes this much more.
const PROBE_BYTES: usize = 64 * 1024;

pub struct Journal {
    folder: PathBuf,
    file: File,
    opened: OpenFile,
    length: u64,
}

impl Journal {
    pub fn exists(folder: &Path) -> bool {
        [CURRENT, PREVIOUS]
            .iter()
            .any(|name| folder.join(name).exists())
    }

    /// Passes every room to `replay`, oldest first, and makes sure that more can be written.
    pub fn open(folder: &Path, mut replay: impl FnMut(Code, StoredRoom)) -> io::Result<Self> {
        read(&folder.join(PREVIOUS), &mut replay)?;
        let length = read(&folder.join(CURRENT), &mut replay)?;
        let (mut file, opened) = open_at_end(folder)?;
        // With no newline in it, the probe reads as a torn line if a crash leaves it there.
        let probed = file.write_all(&vec![b' '; PROBE_BYTES]);
        let probed = probed.and_then(|()| file.sync_data());
        file.set_len(length)?;
        file.seek(SeekFrom::Start(length))?;
        probed.map(|()| Self {
            folder: folder.into(),
            file,
            opened,
            length,
        })
    }

    pub const fn length(&self) -> u64 {
        self.length
    }

    pub fn verify(&self) -> io::Result<()> {
        self.opened.verify(self.length)
    }

    pub fn has_previous(&self) -> bool {
        self.folder.join(PREVIOUS).exists()
    }

    /// Returns once `lines` would survive a power cut. If it fails, none of them stays, and the
    /// journal must be opened again.
    pub fn append(&mut self, lines: &Lines) -> io::Result<()> {
        if lines.0.is_empty() {
            return Ok(());
        }
        let written = self.file.write_all(&lines.0);
        if let Err(error) = written.and_then(|()| self.file.sync_data()) {
            self.file.set_len(self.length)?;
            return Err(error);
        }
        self.length += lines.0.len() as u64;
        Ok(())
    }

    /// Starts an empty journal. There must be no previous one.
    pub fn rotate(&mut self) -> io::Result<()> {
        fs::rename(self.folder.join(CURRENT), self.folder.join(PREVIOUS))?;
        ((self.file, self.opened), self.length) = (open_at_end(&self.folder)?, 0);
        Ok(())
    }

    pub fn remove_previous(&self) -> io::Result<()> {
        fs::remove_file(self.folder.join(PREVIOUS))
    }
}

/// Lines of the form `checksum code version expiry room`.
#[derive(Default)]
pub struct Lines(Vec<u8>);

impl Lines {
    pub fn push(&mut self, code: &Code, room: &StoredRoom) {
        let head = format!("{code} {} {} ", room.version, room.expires_at.0);
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(head.as_bytes());
        checksum.update(&room.bytes);
        let checksum = format!("{:08x} ", checksum.finalize());
        for part in [checksum.as_bytes(), head.as_bytes(), &room.bytes, b"\n"] {
            self.0.extend_from_slice(part);
        }
    }
}

fn parse(line: &[u8]) -> Option<(Code, StoredRoom)> {
    let (checksum, rest) = str::from_utf8(line).ok()?.split_once(' ')?;
    if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(rest.as_bytes()) {
        return None;
    }
    let mut fields = rest.splitn(4, ' ');
    let code = fields.next()?.parse().ok()?;
    let room = StoredRoom {
        version: fields.next()?.parse().ok()?,
        expires_at: Time(fields.next()?.parse().ok()?),
        bytes: fields.next()?.into(),
    };
    Some((code, room))
}

/// Returns the length of the whole lines. What follows them was torn by a crash, before anyone had
/// heard of it.
fn read(path: &Path, replay: &mut impl FnMut(Code, StoredRoom)) -> io::Result<u64> {
    let mut reader = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
        opened => BufReader::new(opened?),
    };
    let (mut line, mut offset) = (Vec::new(), 0);
    loop {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        let Some(whole) = line.strip_suffix(b"\n") else {
            return Ok(offset);
        };
        match parse(whole) {
            Some((code, room)) => replay(code, room),
            None => tracing::error!(file = %path.display(), offset, "skipped a damaged line"),
        }
        offset += line.len() as u64;
    }
}

/// Not in append mode, in which Windows denies `set_len`.
fn open_at_end(folder: &Path) -> io::Result<(File, OpenFile)> {
    let path = folder.join(CURRENT);
    let mut file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(&path)?;
    file.seek(SeekFrom::End(0))?;
    sync_folder(folder)?;
    Ok((file, OpenFile::at(path)?))
}

/// A new file or folder is durable only once the folder that names it is.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}
