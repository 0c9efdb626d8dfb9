//! A guess at a board's worth, from a network of one hidden layer. It only orders moves and makes
//! estimates: no proof depends on it.

use super::Board;

/// Estimates are in sixteenths of a seed.
pub const SEED: i32 = 16;

/// Four units share a word, 16 bits each, so that plain integer additions work as vector ones.
const WORDS: usize = Network::UNITS / 4;
const LANES: u64 = 0x0001_0001_0001_0001;

/// Each pit adds a row of weights, chosen by its count, to the units. Negative units are cut to
/// zero; the first half then count for the mover, and the second half against.
#[repr(align(64))]
pub struct Network([[[u64; WORDS]; Network::COUNTS]; 12]);

impl Network {
    /// The size of the hidden layer.
    pub const UNITS: usize = 32;
    /// How many seed counts have a row of weights. Fuller pits share the last row.
    pub const COUNTS: usize = 16;
    /// One for each pit, count and unit.
    pub const WEIGHTS: usize = 12 * Self::COUNTS * Self::UNITS;

    /// From weights by pit, count and unit, each stored as a byte 128 above its value.
    pub const fn new(weights: &[u8; Self::WEIGHTS]) -> Self {
        let mut rows = [[[0; WORDS]; Self::COUNTS]; 12];
        let mut at = 0;
        while at < Self::WEIGHTS {
            let (row, unit) = (at / Self::UNITS, at % Self::UNITS);
            rows[row / Self::COUNTS][row % Self::COUNTS][unit / 4] |=
                (weights[at] as u64) << (16 * (unit % 4));
            at += 1;
        }
        Self(rows)
    }

    /// The mover's margin over the seeds in the pits.
    #[inline]
    pub fn judge(&self, board: Board) -> i32 {
        // A lane's top bit ends up set just when its unit is not negative.
        let mut units = [(0x8000 - 12 * 128) * LANES; WORDS];
        for (rows, count) in self.0.iter().zip(board.pits()) {
            for (unit, weight) in units.iter_mut().zip(&rows[count.min(Self::COUNTS - 1)]) {
                *unit += weight;
            }
        }
        let total = |words: &[u64]| {
            let cut = words.iter().map(|word| {
                let signs = word & (0x8000 * LANES);
                word & (signs - (signs >> 15))
            });
            (cut.sum::<u64>().wrapping_mul(LANES) >> 48) as i32
        };
        total(&units[..WORDS / 2]) - total(&units[WORDS / 2..])
    }
}
