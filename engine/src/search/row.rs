//! One side's six pits in a word, and what sowing one of them does.

use crate::Position;

/// A 1 in each pit's byte. Multiplying a row by it sums the pits up to each byte.
const ONES: u64 = 0x0101_0101_0101;
pub(super) const COUNTS: usize = Position::MAX_SEEDS as usize + 1;

/// A byte for each pit, in sowing order from the low end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row(pub(crate) u64);

/// A sowing as far as the sower's own row decides it: all but whether it captures.
#[derive(Clone, Copy)]
pub struct Spread {
    pub own: Row,
    /// What falls into the rival's row.
    pub passed: Row,
    pub stored: u8,
    pub again: bool,
    /// The pit that the last seed fell in, if it is the sower's; or else 6.
    pub landing: u8,
    /// The pit opposite, if the last seed lies alone; or else 6.
    pub opposite: u8,
    /// The pit that the last seed fell in, if it is the rival's; or else 6.
    pub reached: u8,
}

impl Spread {
    /// An index past the last pit, where a row reads as empty.
    pub const NO_PIT: u8 = 6;
    const NONE: Self = Self {
        own: Row(0),
        passed: Row(0),
        stored: 0,
        again: false,
        landing: Self::NO_PIT,
        opposite: Self::NO_PIT,
        reached: Self::NO_PIT,
    };

    /// Whether it captures if the pit opposite holds seeds.
    pub const fn may_capture(&self) -> bool {
        self.opposite != Self::NO_PIT
    }

    /// With one more seed, which falls `place` hollows on from the sower's first pit.
    const fn and(mut self, place: usize) -> Self {
        (self.landing, self.opposite, self.again) = (Self::NO_PIT, Self::NO_PIT, place == 6);
        self.reached = Self::NO_PIT;
        match place {
            0..6 => {
                self.own.0 += 1 << (8 * place);
                (self.landing, self.opposite) = (place as u8, 5 - place as u8);
            }
            6 => self.stored += 1,
            _ => {
                self.passed.0 += 1 << (8 * (place - 7));
                self.reached = place as u8 - 7;
            }
        }
        self
    }
}

/// Each handful from each pit, spread over an empty board, so that a sowing is two additions.
static SPREADS: [[Spread; 6]; COUNTS] = {
    let mut table = [[Spread::NONE; 6]; COUNTS];
    let mut at = 6;
    while at < 6 * COUNTS {
        let (seeds, pit) = (at / 6, at % 6);
        table[seeds][pit] = table[seeds - 1][pit].and((pit + seeds) % 13);
        at += 1;
    }
    table
};

impl Row {
    pub const fn new([a, b, c, d, e, f]: [u8; 6]) -> Self {
        Self(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]))
    }

    #[inline]
    pub const fn get(self, pit: usize) -> usize {
        (self.0 >> (8 * pit)) as u8 as usize
    }

    #[inline]
    pub const fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub const fn emptied(self, pit: usize) -> Self {
        Self(self.0 & !(0xff << (8 * pit)))
    }

    /// In each pit, the seeds in it and in those before it.
    #[inline]
    pub const fn totals(self) -> Self {
        Self(self.0.wrapping_mul(ONES))
    }

    #[inline]
    pub const fn seeds(self) -> usize {
        self.totals().get(5)
    }

    /// A 1 in each pit that holds seeds.
    #[inline]
    const fn marks(self) -> Self {
        Self((self.0 + 0x7f * ONES) >> 7 & ONES)
    }

    /// How many pits hold seeds.
    #[inline]
    pub const fn filled(self) -> i32 {
        self.marks().seeds() as i32
    }

    /// The indices of the pits that hold seeds, nearest the store first.
    #[inline]
    pub fn filled_pits(self) -> impl Iterator<Item = usize> {
        let mut filled = self.marks().0;
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    #[inline(always)]
    pub fn spread(self, pit: usize) -> Spread {
        self.spread_leaving(pit, 0)
    }

    /// With `kept` of the pit's seeds left in it.
    #[inline(always)]
    pub fn spread_leaving(self, pit: usize, kept: usize) -> Spread {
        let mut spread = SPREADS[self.get(pit) - kept][pit];
        spread.own = spread
            .own
            .plus(self.emptied(pit))
            .plus(Self((kept as u64) << (8 * pit)));
        let alone = spread.own.get(spread.landing.into()) == 1;
        spread.opposite = std::hint::select_unpredictable(alone, spread.opposite, Spread::NO_PIT);
        spread
    }
}
