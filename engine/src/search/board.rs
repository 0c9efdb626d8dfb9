//! The rules again, packed for speed. A property test holds them equal to the plain ones.

use crate::{Position, Side};

/// A 1 in each pit's byte. Multiplying a row by it sums the pits up to each byte.
pub(super) const ONES: u64 = 0x0101_0101_0101;
pub(super) const COUNTS: usize = Position::MAX_SEEDS as usize + 1;

/// The pits as the mover sees them, a byte for each. The stores are left out, as they have no say
/// in what is still to be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(super) own: u64,
    pub(super) rival: u64,
}

/// What a sowing leads to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child {
    /// As the next mover sees it. Meaningless once the game is over.
    pub board: Board,
    /// The seeds that the sower stored.
    pub gain: i32,
    /// The seeds still in play: none once the game is over.
    pub left: i32,
    /// Whether the sower is the next mover.
    pub again: bool,
}

/// Where the seeds of one pit fall, so that a sowing is two additions.
#[derive(Clone, Copy)]
struct Scatter {
    own: u64,
    rival: u64,
    stored: u8,
    again: bool,
    /// The shifts to the last seed's pit and the one opposite; past the rows if it cannot capture.
    landing: u8,
    opposite: u8,
}

impl Scatter {
    const NONE: Self = Self {
        own: 0,
        rival: 0,
        stored: 0,
        again: false,
        landing: 48,
        opposite: 48,
    };

    /// With one more seed, which falls `place` hollows on from the mover's first pit.
    const fn and(mut self, place: usize) -> Self {
        (self.landing, self.opposite, self.again) = (48, 48, place == 6);
        match place {
            0..6 => {
                self.own += 1 << (8 * place);
                (self.landing, self.opposite) = (8 * place as u8, 8 * (5 - place as u8));
            }
            6 => self.stored += 1,
            _ => self.rival += 1 << (8 * (place - 7)),
        }
        self
    }
}

static SCATTER: [[Scatter; 6]; COUNTS] = {
    let mut table = [[Scatter::NONE; 6]; COUNTS];
    let mut at = 6;
    while at < 6 * COUNTS {
        let (seeds, pit) = (at / 6, at % 6);
        table[seeds][pit] = table[seeds - 1][pit].and((pit + seeds) % 13);
        at += 1;
    }
    table
};

pub(super) const fn byte(row: u64, pit: usize) -> usize {
    (row >> (8 * pit)) as u8 as usize
}

const fn sum(row: u64) -> i32 {
    byte(row.wrapping_mul(ONES), 5) as i32
}

impl Board {
    /// The board as `side` would see it, were it to move.
    pub fn of(position: &Position, side: Side) -> Self {
        Self::from_rows([position.row(side), position.row(side.rival())])
    }

    /// From the mover's row and the rival's.
    pub fn from_rows(rows: [[u8; 6]; 2]) -> Self {
        let [own, rival] =
            rows.map(|[a, b, c, d, e, f]| u64::from_le_bytes([a, b, c, d, e, f, 0, 0]));
        Self { own, rival }
    }

    /// The seeds in the mover's six pits, then in the rival's.
    #[inline]
    pub fn pits(self) -> [usize; 12] {
        std::array::from_fn(|pit| byte([self.own, self.rival][pit / 6], pit % 6))
    }

    pub const fn seeds(self) -> i32 {
        sum(self.own + self.rival)
    }

    pub const fn has_empty_row(self) -> bool {
        self.own == 0 || self.rival == 0
    }

    /// The indices of the pits that can be sown, nearest the store first.
    #[inline]
    pub fn legal_pits(self) -> impl Iterator<Item = usize> {
        let mut filled = (self.own + 0x7f * ONES) & (0x80 * ONES);
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// Sows the pit with this index, which must hold seeds.
    #[inline(always)]
    pub fn sow(self, pit: usize) -> Child {
        let scatter = &SCATTER[byte(self.own, pit)][pit];
        let mut own = (self.own & !(0xff << (8 * pit))) + scatter.own;
        let mut rival = self.rival + scatter.rival;

        // Captures are too irregular for a branch predictor, so they are done by arithmetic.
        let facing = (rival >> scatter.opposite) & 0xff;
        let captures = u64::from(((own >> scatter.landing) & 0xff == 1) & (facing != 0));
        own -= captures << scatter.landing;
        rival -= (captures * facing) << scatter.opposite;
        let mut gain = i32::from(scatter.stored) + (captures * (facing + 1)) as i32;

        let mut left = sum(own + rival);
        if own == 0 || rival == 0 {
            gain += sum(own);
            left = 0;
        }
        let again = scatter.again;
        let swap = (own ^ rival) * u64::from(!again);
        let board = Self {
            own: own ^ swap,
            rival: rival ^ swap,
        };
        Child {
            board,
            gain,
            left,
            again,
        }
    }
}

impl Child {
    /// The seeds that the sower ends up with, if the next mover takes `share` of those left.
    #[inline]
    pub const fn share(&self, share: i32) -> i32 {
        self.gain + if self.again { share } else { self.left - share }
    }

    /// How far the sowing moved the stores in the sower's favour, from a board of `seeds`.
    #[inline]
    pub const fn swing(&self, seeds: i32) -> i32 {
        2 * self.gain + self.left - seeds
    }
}
