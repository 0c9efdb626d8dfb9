use std::hint::select_unpredictable;

use super::{Packed, Row};
use crate::{Position, Side};

/// The pits as the mover sees them. The stores are left out, as they have no say in what is still
/// to be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(crate) own: Row,
    pub(crate) rival: Row,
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

impl Board {
    /// The board as `side` would see it, were it to move.
    pub fn of(position: &Position, side: Side) -> Self {
        Self::from_rows([position.row(side), position.row(side.rival())])
    }

    /// From the mover's row and the rival's.
    pub fn from_rows(rows: [[u8; 6]; 2]) -> Self {
        let [own, rival] = rows.map(Row::new);
        Self { own, rival }
    }

    /// The seeds in the mover's six pits, then in the rival's.
    #[inline]
    pub fn pits(self) -> [usize; 12] {
        std::array::from_fn(|pit| [self.own, self.rival][pit / 6].get(pit % 6))
    }

    /// The seeds in both rows.
    #[inline]
    pub const fn seeds(self) -> i32 {
        self.own.plus(self.rival).seeds() as i32
    }

    /// The indices of the pits that can be sown, nearest the store first.
    #[inline]
    pub fn legal_pits(self) -> impl Iterator<Item = usize> {
        self.own.filled_pits()
    }
}

impl Child {
    /// From the sower's row and the rival's, once `gain` seeds are stored and before any are banked.
    #[inline(always)]
    pub(super) fn new<G: Packed + ?Sized>(
        own: Row,
        rival: Row,
        mut gain: i32,
        again: bool,
    ) -> Self {
        let mut left = Board { own, rival }.seeds();
        if own.0 == 0 || rival.0 == 0 {
            gain += if G::EMPTY_ROW_TAKES_ALL { rival } else { own }.seeds() as i32;
            left = 0;
        }
        let board = Board {
            own: select_unpredictable(again, own, rival),
            rival: select_unpredictable(again, rival, own),
        };
        Self {
            board,
            gain,
            left,
            again,
        }
    }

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
