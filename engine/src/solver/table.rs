//! The transposition table: bounds already proven, shared by all threads without locks.
//!
//! A key is a reversible scramble of a board's rank. Its low bits choose the bucket and the rest
//! are kept in the entry, so two boards can never be mistaken for each other. An entry is one
//! atomic word, so it can never be read half written.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::{prefetch, reserve};
use crate::search::Board;

/// The bits of an entry that are not its key: least (7), most (7), pit (3) and work (5).
const FACT_BITS: u32 = 22;
/// The bits of a key that do not fit in an entry, and which its bucket must therefore tell.
const IMPLIED_BITS: u32 = Board::RANK_BITS + FACT_BITS - u64::BITS;
/// A table starts at 256 KB, which is quick to clear and stays in the cache.
const FIRST_BUCKETS: usize = 1 << 13;

#[derive(Clone, Copy)]
pub struct Key(pub u64);

impl Key {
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
pub struct Facts {
    pub least: i32,
    pub most: i32,
    /// The pit to try first; above 5 if there is none.
    pub pit: usize,
}

impl Facts {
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
struct Bucket([AtomicU64; 4]);

pub struct Table {
    /// A power of two of them, at least `1 << IMPLIED_BITS`.
    buckets: Vec<Bucket>,
    max_buckets: usize,
}

impl Table {
    /// A table that may grow to `bytes`, or to 1 KB if that is more.
    pub fn new(bytes: usize) -> Option<Self> {
        let max_buckets = 1 << (bytes / size_of::<Bucket>()).max(1 << IMPLIED_BITS).ilog2();
        let mut table = Self {
            buckets: reserve(max_buckets)?,
            max_buckets,
        };
        table.clear();
        Some(table)
    }

    pub const fn max_bytes(&self) -> usize {
        self.max_buckets * size_of::<Bucket>()
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets
            .resize_with(FIRST_BUCKETS.min(self.max_buckets), Bucket::default);
    }

    /// The number of nodes after which the table should double, if it can.
    pub fn outgrown_at(&self) -> Option<u64> {
        (self.buckets.len() < self.max_buckets).then_some(3 * self.buckets.len() as u64)
    }

    /// Doubles in place: one more bit of each key now says which half it lives in.
    pub fn grow(&mut self) {
        let len = self.buckets.len();
        let bit = FACT_BITS + len.ilog2() - IMPLIED_BITS;
        for index in 0..len {
            let moved = self.buckets[index].0.each_mut().map(|slot| {
                let entry = slot.get_mut();
                let moved = *entry * (*entry >> bit & 1);
                *entry ^= moved;
                AtomicU64::new(moved)
            });
            self.buckets.push(Bucket(moved));
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> &[AtomicU64; 4] {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)].0
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: Key) -> Facts {
        let entries = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        Facts::unpack(entries.fold(0, |found, entry| {
            std::hint::select_unpredictable(entry >> FACT_BITS == key.tag(), entry, found)
        }))
    }

    /// Replaces the board's own entry, or else the one that took the fewest nodes to prove.
    #[inline]
    pub fn put(&self, key: Key, facts: Facts, nodes: u64) {
        let bucket = self.bucket(key);
        let worth = |index: usize| {
            let entry = bucket[index].load(Relaxed);
            let other = u64::from(entry >> FACT_BITS != key.tag());
            other << 7 | (entry & 31) << 2 | index as u64
        };
        let cheapest = (0..4).map(worth).fold(u64::MAX, u64::min);
        let work = u64::from(u64::BITS - nodes.leading_zeros()).min(31);
        bucket[cheapest as usize & 3].store(key.tag() << FACT_BITS | facts.pack() | work, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FACTS: Facts = Facts {
        least: 3,
        most: 72,
        pit: 5,
    };

    #[test]
    fn keys_that_differ_in_any_one_bit_are_told_apart() {
        let (table, key) = (Table::new(0).unwrap(), Key::new(123_456_789));
        table.put(key, FACTS, 1);
        assert_eq!(table.get(key), FACTS);
        for bit in 0..Board::RANK_BITS {
            assert_eq!(
                table.get(Key(key.0 ^ 1 << bit)),
                Facts::unpack(0),
                "bit {bit}"
            );
        }
    }

    #[test]
    fn growing_keeps_every_entry() {
        let mut table = Table::new(1 << 20).unwrap();
        let keys = (1..500).map(Key::new);
        keys.clone().for_each(|key| table.put(key, FACTS, 1));
        while table.outgrown_at().is_some() {
            table.grow();
        }
        assert_eq!(table.buckets.len(), 4 * FIRST_BUCKETS);
        keys.for_each(|key| assert_eq!(table.get(key), FACTS));
    }
}
