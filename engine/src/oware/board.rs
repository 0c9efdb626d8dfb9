//! Oware's rules again, packed for speed. A property test holds them equal to the plain ones.

use std::hint::select_unpredictable;

use crate::search::Row;
use crate::{Position, Side};

/// A 1 in each pit's byte.
const ONES: u64 = 0x0101_0101_0101;
/// The top bit of each pit's byte, which no count reaches.
const TOPS: u64 = 0x80 * ONES;
/// The fewest seeds that reach the rival from each pit.
const TO_FEED: u64 = Row::new([6, 5, 4, 3, 2, 1]).0;
/// A lap leaves out the pit that was lifted.
const LAP: usize = 11;
const COUNTS: usize = Position::MAX_SEEDS as usize + 1;

/// A handful from one pit, spread over an empty board.
#[derive(Clone, Copy)]
struct Spread {
    own: u64,
    rival: u64,
    /// All the bits of the rival's pits as far as the last seed's, if it falls in that row.
    reach: u64,
    /// In the byte of that last pit, a bit for each seed that it gets, of at most two.
    hit: u64,
}

static SPREADS: [[Spread; 6]; COUNTS] = {
    let mut table = [[Spread {
        own: 0,
        rival: 0,
        reach: 0,
        hit: 0,
    }; 6]; COUNTS];
    let mut at = 6;
    while at < 6 * COUNTS {
        let (seeds, pit) = (at / 6, at % 6);
        let (laps, place) = ((seeds - 1) / LAP, (pit + 1 + (seeds - 1) % LAP) % 12);
        let (mut spread, seed) = (table[seeds - 1][pit], 1 << (8 * (place % 6)));
        (spread.reach, spread.hit) = (0, 0);
        if place < 6 {
            spread.own += seed;
        } else {
            spread.rival += seed;
            spread.reach = (seed << 8) - 1;
            spread.hit = if laps < 2 { seed << laps } else { 0 };
        }
        table[seeds][pit] = spread;
        at += 1;
    }
    table
};

/// The top bit of each pit that holds neither 2 nor 3.
#[inline(always)]
const fn safe_pits(row: u64) -> u64 {
    (((row & !ONES) ^ (2 * ONES)) + 0x7f * ONES) & TOPS
}

/// All the bits of the pits as far as the last one whose top bit is in `tops`.
#[inline(always)]
const fn as_far_as(tops: u64) -> u64 {
    u64::MAX.unbounded_shr(tops.leading_zeros())
}

/// What a sowing captures of `sown`, the rival's row after it.
#[inline(always)]
fn captured(sown: u64, reach: u64) -> Row {
    let run = sown & reach & !as_far_as(safe_pits(sown) & reach);
    Row(select_unpredictable(run == sown, 0, run))
}

/// A position as the mover sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(super) own: Row,
    pub(super) rival: Row,
    /// How far the mover's store is ahead.
    pub lead: i32,
    /// The seeds in both rows.
    pub seeds: i32,
}

impl Board {
    /// The board as `side` would see it, were it to move.
    pub fn of(position: &Position, side: Side) -> Self {
        let [own, rival] = [side, side.rival()].map(|side| Row::new(position.row(side)));
        Self::new(own, rival, position.margin(side).into())
    }

    pub(super) const fn new(own: Row, rival: Row, lead: i32) -> Self {
        let seeds = own.plus(rival).seeds() as i32;
        Self {
            own,
            rival,
            lead,
            seeds,
        }
    }

    /// The top bit of each pit that can be sown.
    #[inline(always)]
    const fn legal_tops(self) -> u64 {
        let least = if self.rival.0 == 0 { TO_FEED } else { ONES };
        (self.own.0 + TOPS - least) & TOPS
    }

    /// The indices of the pits that can be sown, nearest the rival first.
    #[inline]
    pub fn legal_pits(self) -> impl Iterator<Item = usize> {
        let mut tops = self.legal_tops();
        std::iter::from_fn(move || {
            let bit = tops.checked_ilog2()?;
            tops ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// Whether the mover has no legal pit.
    #[inline]
    pub const fn is_stuck(self) -> bool {
        self.legal_tops() == 0
    }

    /// Whether the mover has just one legal pit.
    #[inline]
    pub const fn is_forced(self) -> bool {
        self.legal_tops().is_power_of_two()
    }

    /// Whether a store holds more than half of all the seeds.
    #[inline]
    pub const fn has_majority(self) -> bool {
        self.lead.abs() > self.seeds
    }

    /// The mover's margin if the game ends here, with each side banking its row.
    #[inline]
    pub const fn banked(self) -> i32 {
        self.lead + 2 * self.own.seeds() as i32 - self.seeds
    }

    /// Sows the legal pit with this index. The result is as the rival sees it.
    #[inline(always)]
    #[must_use]
    pub fn sow(self, pit: usize) -> Self {
        let spread = &SPREADS[self.own.get(pit)][pit];
        let sown = self.rival.0 + spread.rival;
        let run = captured(sown, spread.reach);
        let gain = run.seeds() as i32;
        Self {
            own: Row(sown - run.0),
            rival: Row(self.own.emptied(pit).0 + spread.own),
            lead: -(self.lead + gain),
            seeds: self.seeds - gain,
        }
    }

    /// Roughly the most that each side could capture if it were to move, the mover first.
    #[inline(always)]
    pub(super) fn threats(self) -> [usize; 2] {
        [threat(self.own, self.rival), threat(self.rival, self.own)]
    }

    /// Well mixed in its high half.
    #[inline]
    pub(super) const fn hash(self) -> u64 {
        let own = (self.own.0 ^ (self.lead as u64) << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (own ^ own >> 32 ^ self.rival.0).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}

/// Only the sowing that captures farthest along `target` counts, with a lap and without.
#[inline(always)]
fn threat(sower: Row, target: Row) -> usize {
    let hits = (0..6).fold(0, |hits, pit| hits | SPREADS[sower.get(pit)][pit].hit);
    let after = |laps: u64| {
        let sown = target.0 + (laps + 1) * ONES;
        let reach = as_far_as(hits << (7 - laps) & TOPS & !safe_pits(sown));
        captured(target.0 + laps * ONES + (ONES & reach), reach).seeds()
    };
    if hits & (2 * ONES) == 0 {
        after(0)
    } else {
        after(0).max(after(1))
    }
}
