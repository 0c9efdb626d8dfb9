//! A guess at a board's worth, from a network of one hidden layer. No proof depends on it.

use super::Board;

/// Scores are in thirty-seconds of a seed.
pub const SEED: i32 = 32;

/// Four units share a word, 16 bits each, so that plain integer additions work as vector ones.
const WORDS: usize = Network::UNITS / 4;
const LANES: u64 = 0x0001_0001_0001_0001;

/// The most seeds in play in each phase of the game but the opening.
const PHASE_ENDS: [usize; 3] = [15, 21, 31];
const PHASES: usize = PHASE_ENDS.len() + 1;
/// Counts below this have their own weights in each phase. The rest are too rare for that.
const COMMON: usize = 6;
/// Fuller pits share this count's weights.
const FULLEST: usize = 23;
/// No threat, and threats to take 2, 3 and so on.
const THREATS: usize = 8;
const PHASE_ROWS: usize = 2 * THREATS + 12 * COMMON;

/// By the seeds in play.
static PHASE: [u8; 128] = {
    let mut table = [0; 128];
    let mut seeds = 1;
    while seeds < table.len() {
        let phase = table[seeds - 1] as usize;
        let ended = phase < PHASE_ENDS.len() && seeds > PHASE_ENDS[phase];
        table[seeds] = phase as u8 + ended as u8;
        seeds += 1;
    }
    table
};

/// The row for the mover's first pit, by phase and count. The other pits' rows follow it.
static FIRST_ROW: [[u16; 128]; PHASES] = {
    let mut table = [[0; 128]; PHASES];
    let mut at = 0;
    while at < 128 * PHASES {
        let (phase, count) = (at / 128, at % 128);
        table[phase][count] = match count {
            ..COMMON => phase * PHASE_ROWS + 2 * THREATS + 12 * count,
            COMMON..FULLEST => PHASES * PHASE_ROWS + 12 * (count - COMMON),
            _ => Network::ROWS - 12,
        } as u16;
        at += 1;
    }
    table
};

/// Each pit's count and each side's threat adds a row of weights to the units. Negative units are
/// cut to zero; the first half then count for the mover, and the second half against.
pub struct Network(Vec<Weights>);

#[repr(align(64))]
struct Weights([u64; WORDS]);

impl Network {
    /// The size of the hidden layer.
    pub const UNITS: usize = 64;
    /// The rows of weights.
    pub const ROWS: usize = PHASES * PHASE_ROWS + 12 * (FULLEST + 1 - COMMON);
    /// The rows that one board adds.
    pub const INPUTS: usize = 14;
    /// One for each row and unit.
    pub const WEIGHTS: usize = Self::ROWS * Self::UNITS;

    /// Made by `mancala-tools oware train`.
    pub fn trained() -> Self {
        Self::new(include_bytes!("../../data/oware-network.bin"))
    }

    /// From weights by row and unit, each stored as a byte 128 above its value.
    pub fn new(weights: &[u8; Self::WEIGHTS]) -> Self {
        let row = |bytes: &[u8]| {
            let mut words = [0; WORDS];
            for (unit, &weight) in bytes.iter().enumerate() {
                words[unit / 4] |= u64::from(weight) << (16 * (unit % 4));
            }
            Weights(words)
        };
        Self(weights.chunks(Self::UNITS).map(row).collect())
    }

    /// The rows that `board` adds.
    #[inline(always)]
    pub fn inputs(board: Board) -> [usize; Self::INPUTS] {
        let phase = usize::from(PHASE[board.seeds as usize & 127]) % PHASES;
        let mut rows = [0; Self::INPUTS];
        for (side, threat) in board.threats().into_iter().enumerate() {
            let row = [board.own, board.rival][side];
            for pit in 0..6 {
                let first = usize::from(FIRST_ROW[phase][row.get(pit) & 127]);
                rows[6 * side + pit] = first + 6 * side + pit;
            }
            rows[12 + side] = phase * PHASE_ROWS + side * THREATS + threat.clamp(1, THREATS) - 1;
        }
        rows
    }

    /// The mover's margin over the seeds in the pits.
    #[inline]
    pub fn judge(&self, board: Board) -> i32 {
        // A lane's top bit ends up set just when its unit is not negative.
        let mut units = [(0x8000 - Self::INPUTS as u64 * 128) * LANES; WORDS];
        for row in Self::inputs(board) {
            for (unit, weight) in units.iter_mut().zip(&self.0[row].0) {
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
        let margin = total(&units[..WORDS / 2]) - total(&units[WORDS / 2..]);
        margin.min(SEED * board.seeds).max(-SEED * board.seeds)
    }
}
