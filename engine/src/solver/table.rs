//! The transposition table: bounds already proven, shared by all threads without locks.
//!
//! A key is a reversible scramble of a board's rank. Its low bits choose the bucket and the rest
//! are kept in the entry, so two boards can never be mistaken for each other. An entry is one
//! atomic word, so it can never be read half written.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::{prefetch, reserve};
use crate::search::Board;

/// The bits of an entry that are not its key: least (7), most (7), pit (3) and work (5).
const DATA_BITS: u32 = 22;
/// The bits of a key that do not fit in an entry, and which its bucket must therefore tell.
const IMPLIED_BITS: u32 = Board::RANK_BITS + DATA_BITS - u64::BITS;
/// A table starts at 256 KB, which is quick to clear and stays in the cache.
const FIRST_BUCKETS: usize = 1 << 13;

#[derive(Clone, Copy)]
pub struct BoardKey(pub u64);

impl BoardKey {
    #[inline]
    pub const fn new(rank: u64) -> Self {
        let mixed = rank.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << Board::RANK_BITS) - 1);
        Self(mixed ^ (mixed >> 24))
    }

    const fn tag(self) -> u64 {
        self.0 >> IMPLIED_BITS
    }
}

/// What is proven about the mover's share of the seeds in the pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub least: i32,
    pub most: i32,
    /// The pit to try first; above 5 if there is none.
    pub pit: usize,
}

impl TableEntry {
    // `most` and `pit` are stored inverted, so that an empty entry reads as knowing nothing.
    const fn unpack(entry: u64) -> Self {
        Self {
            least: (entry >> 15 & 127) as i32,
            most: (!entry >> 8 & 127) as i32,
            pit: (!entry >> 5 & 7) as usize,
        }
    }

    const fn pack(self) -> u64 {
        (self.least as u64) << 15 | (!self.most as u64 & 127) << 8 | (!self.pit as u64 & 7) << 5
    }
}

#[derive(Default)]
#[repr(align(32))]
struct TableBucket([AtomicU64; 4]);

pub struct TranspositionTable {
    /// A power of two of them, at least `1 << IMPLIED_BITS`.
    buckets: Vec<TableBucket>,
    max_buckets: usize,
}

impl TranspositionTable {
    /// A table that may grow to `bytes`, or to 1 KB if that is more.
    pub fn new(bytes: usize) -> Option<Self> {
        let max_buckets = 1
            << (bytes / size_of::<TableBucket>())
                .max(1 << IMPLIED_BITS)
                .ilog2();
        let mut table = Self {
            buckets: reserve(max_buckets)?,
            max_buckets,
        };
        table.clear();
        Some(table)
    }

    pub const fn max_bytes(&self) -> usize {
        self.max_buckets * size_of::<TableBucket>()
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets
            .resize_with(FIRST_BUCKETS.min(self.max_buckets), TableBucket::default);
    }

    /// The number of nodes after which the table should double, if it can.
    pub fn grows_at(&self) -> Option<u64> {
        (self.buckets.len() < self.max_buckets).then_some(3 * self.buckets.len() as u64)
    }

    /// Doubles in place: one more bit of each key now says which half it lives in.
    pub fn grow(&mut self) {
        let len = self.buckets.len();
        let bit = DATA_BITS + len.ilog2() - IMPLIED_BITS;
        for index in 0..len {
            let moved = self.buckets[index].0.each_mut().map(|slot| {
                let entry = slot.get_mut();
                let moved = *entry * (*entry >> bit & 1);
                *entry ^= moved;
                AtomicU64::new(moved)
            });
            self.buckets.push(TableBucket(moved));
        }
    }

    #[inline]
    fn bucket(&self, key: BoardKey) -> &[AtomicU64; 4] {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)].0
    }

    #[inline]
    pub fn prefetch(&self, key: BoardKey) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: BoardKey) -> TableEntry {
        let entries = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        TableEntry::unpack(entries.fold(0, |found, entry| {
            std::hint::select_unpredictable(entry >> DATA_BITS == key.tag(), entry, found)
        }))
    }

    /// Replaces the board's own entry, or else the one that took the fewest nodes to prove.
    #[inline]
    pub fn put(&self, key: BoardKey, known: TableEntry, nodes: u64) {
        let bucket = self.bucket(key);
        let worth = |index: usize| {
            let entry = bucket[index].load(Relaxed);
            let other = u64::from(entry >> DATA_BITS != key.tag());
            other << 7 | (entry & 31) << 2 | index as u64
        };
        let cheapest = (0..4).map(worth).fold(u64::MAX, u64::min);
        let work = u64::from(u64::BITS - nodes.leading_zeros()).min(31);
        bucket[cheapest as usize & 3].store(key.tag() << DATA_BITS | known.pack() | work, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENTRY: TableEntry = TableEntry {
        least: 3,
        most: 72,
        pit: 5,
    };

    #[test]
    fn keys_that_differ_in_any_one_bit_are_told_apart() {
        let (table, key) = (
            TranspositionTable::new(0).unwrap(),
            BoardKey::new(123_456_789),
        );
        table.put(key, ENTRY, 1);
        assert_eq!(table.get(key), ENTRY);
        for bit in 0..Board::RANK_BITS {
            assert_eq!(
                table.get(BoardKey(key.0 ^ 1 << bit)),
                TableEntry::unpack(0),
                "bit {bit}"
            );
        }
    }

    #[test]
    fn growing_keeps_every_entry() {
        let mut table = TranspositionTable::new(1 << 20).unwrap();
        let keys = (1..500).map(BoardKey::new);
        keys.clone().for_each(|key| table.put(key, ENTRY, 1));
        while table.grows_at().is_some() {
            table.grow();
        }
        assert_eq!(table.buckets.len(), 4 * FIRST_BUCKETS);
        keys.for_each(|key| assert_eq!(table.get(key), ENTRY));
    }
}
