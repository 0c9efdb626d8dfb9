//! The opening book: proofs that take too long to find during a game.
//!
//! The file is `KALAH`, a version byte and an 8-byte checksum, then sorted records of 16 bytes: the
//! mover's pits, the rival's pits, the mover's lead, the least and the most margin, and a byte with
//! the pit that reaches the least (low half) and the pit that Master plays, if any (high half).

use super::Proof;
use crate::{Pit, Position, Rules, Side, Value};

const MAGIC: &[u8] = b"KALAH";
const VERSION: u8 = 1;
const KEY: usize = 13;

type BookRecord = [u8; 16];

/// Proofs of opening positions that take too long to find during a game. The default is empty.
///
/// The project's book is the file `engine/data/book.bin`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    records: Vec<BookRecord>,
}

/// Why some bytes are not a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBook {
    /// They do not begin as a book does.
    #[error("this is not an opening book")]
    NotABook,
    /// The book has this version of the format, which this release cannot read.
    #[error("this opening book has version {0}, which is not known here")]
    Version(u8),
    /// The book is cut short, fails its checksum or holds an impossible entry.
    #[error("this opening book is damaged")]
    Damaged,
}

/// FNV-1a. A damaged download must not pass for a proof.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let step = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()
}

fn key(position: &Position, side: Side) -> BookRecord {
    let mut record = BookRecord::default();
    record[..6].copy_from_slice(&position.row(side));
    record[6..12].copy_from_slice(&position.row(side.rival()));
    record[12] = position.margin(side).cast_unsigned();
    record
}

/// A record's proof, with South to move, and Master's pit. `None` if it makes no sense.
fn read(record: &BookRecord) -> Option<(Proof, Option<Pit>)> {
    let [.., lead, least, most, pits] = *record;
    let [lead, least, most] = [lead, least, most].map(u8::cast_signed);
    let mut counts = [0; 14];
    counts[..6].copy_from_slice(&record[..6]);
    counts[7..13].copy_from_slice(&record[6..12]);
    counts[if lead > 0 { 6 } else { 13 }] = lead.unsigned_abs();
    if counts.iter().map(|&count| u32::from(count)).sum::<u32>() > Position::MAX_SEEDS.into() {
        return None;
    }
    let position = Position::settled(Rules::Kalah, counts, Side::South);
    let legal = |number| position.legal_pits().find(|pit| pit.number() == number);
    let widest = Value::from_stores(&position, Side::South);
    let possible = |margin: i8| {
        (widest.least()..=widest.most()).contains(&margin) && (margin ^ widest.most()) & 1 == 0
    };
    let proof = Proof {
        position,
        side: Side::South,
        value: Value::new(least, 0, most),
        pit: legal(pits & 15)?,
    };
    (possible(least) && possible(most) && least <= most).then_some((proof, legal(pits >> 4)))
}

impl Book {
    /// Reads a book's file, and checks its checksum and the form of every entry.
    pub fn open(bytes: &[u8]) -> Result<Self, BadBook> {
        let rest = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first);
        let (&version, rest) = rest.ok_or(BadBook::NotABook)?;
        if version != VERSION {
            return Err(BadBook::Version(version));
        }
        let (sum, body) = rest.split_first_chunk().ok_or(BadBook::Damaged)?;
        let (records, spare) = body.as_chunks();
        let sound = *sum == checksum(body)
            && spare.is_empty()
            && records.iter().all(|record| read(record).is_some());
        let records = records.to_vec();
        sound.then_some(Self { records }).ok_or(BadBook::Damaged)
    }

    fn find(&self, key: &BookRecord) -> Result<usize, usize> {
        self.records
            .binary_search_by(|record| record[..KEY].cmp(&key[..KEY]))
    }

    fn entry(&self, proof: &Proof) -> Option<(Proof, Option<Pit>)> {
        if proof.position.rules() != Rules::Kalah {
            return None;
        }
        read(&self.records[self.find(&key(&proof.position, proof.side)).ok()?])
    }

    /// Adds what the book knows to `proof`.
    pub fn inform(&self, proof: &mut Proof) {
        if let Some((known, _)) = self.entry(proof) {
            if known.value.least() > proof.value.least() {
                proof.pit = known.pit;
            }
            proof.value = proof
                .value
                .at_least(known.value.least())
                .at_most(known.value.most());
        }
    }

    /// The pit that Master plays. It keeps the outcome, and leads on through the book.
    #[doc(hidden)]
    pub fn masters_pit(&self, proof: &Proof) -> Option<Pit> {
        self.entry(proof)?.1
    }

    /// Adds `proof`, in place of any entry for its position.
    #[doc(hidden)]
    pub fn insert(&mut self, proof: &Proof, masters_pit: Option<Pit>) {
        let mut record = key(&proof.position, proof.side);
        record[KEY..].copy_from_slice(&[
            proof.value.least().cast_unsigned(),
            proof.value.most().cast_unsigned(),
            masters_pit.map_or(0, Pit::number) << 4 | proof.pit.number(),
        ]);
        match self.find(&record) {
            Ok(index) => self.records[index] = record,
            Err(index) => self.records.insert(index, record),
        }
    }

    /// Each position, with South to move, its proof and Master's pit.
    #[doc(hidden)]
    pub fn entries(&self) -> impl Iterator<Item = (Position, Proof, Option<Pit>)> {
        let entries = self.records.iter().filter_map(read);
        entries.map(|(proof, pit)| (proof.position, proof, pit))
    }

    /// The file that [`Self::open`] reads.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = self.records.as_flattened();
        [MAGIC, &[VERSION], &checksum(body), body].concat()
    }
}
