//! The rules of the four games that have no cycles, again, packed for speed. A property test holds
//! them equal to the plain ones. Searches are compiled for each, so none pays for another's rules.

mod avalanche;
mod kalah;
mod mangala;

pub use avalanche::Avalanche;
pub use kalah::{EmptyCapture, Kalah};
pub use mangala::Mangala;

use super::{Board, Child, Network, Row, Spread};
use crate::Rules;

/// A game on the packed [`Board`].
pub trait Packed: 'static {
    /// The same game, in the plain rules.
    const RULES: Rules;
    /// Made by `mancala-tools train`.
    const NETWORK: &'static Network;
    /// Whether a sowing is one lift, so that the sower's row alone decides where its seeds fall.
    /// If not, [`Self::spread`] and [`Self::capture`] are of no use.
    const LIFTS_ONCE: bool = true;
    /// Whether the last seeds go to the side whose row is empty.
    const EMPTY_ROW_TAKES_ALL: bool = false;

    /// Where the seeds of `pit` fall.
    #[inline(always)]
    fn spread(own: Row, pit: usize) -> Spread {
        own.spread(pit)
    }

    /// What is captured once the seeds have fallen, and the rival's row is `rival`.
    #[inline(always)]
    fn capture(spread: &Spread, rival: Row) -> Capture {
        let seeds = rival.get(spread.opposite.into()) as i32;
        Capture {
            rival: rival.emptied(spread.opposite.into()),
            seeds,
            own_seed: seeds > 0,
        }
    }

    /// Sows the pit with this index, which must hold seeds. Captures and extra turns are too
    /// irregular for a branch predictor, so neither takes a branch.
    #[inline(always)]
    fn sow(board: Board, pit: usize) -> Child {
        let spread = Self::spread(board.own, pit);
        let capture = Self::capture(&spread, board.rival.plus(spread.passed));
        let emptied = spread.own.emptied(spread.landing.into());
        let own = std::hint::select_unpredictable(capture.own_seed, emptied, spread.own);
        let gain = i32::from(spread.stored) + capture.seeds + i32::from(capture.own_seed);
        Child::new::<Self>(own, capture.rival, gain, spread.again)
    }
}

pub struct Capture {
    /// What is left of the rival's row.
    pub rival: Row,
    /// The seeds taken from it.
    pub seeds: i32,
    /// Whether the last seed is taken too, from the sower's row.
    pub own_seed: bool,
}

/// Evaluates `$body` with `$game` as the [`Packed`] type of `$rules`, or `$other` if it has none.
#[doc(hidden)]
#[macro_export]
macro_rules! with_packed {
    ($rules:expr, $game:ident => $body:expr, else $other:expr) => {
        match $rules {
            $crate::Rules::Kalah => {
                type $game = $crate::internal::Kalah;
                $body
            }
            $crate::Rules::EmptyCapture => {
                type $game = $crate::internal::EmptyCapture;
                $body
            }
            $crate::Rules::Avalanche => {
                type $game = $crate::internal::Avalanche;
                $body
            }
            $crate::Rules::Mangala => {
                type $game = $crate::internal::Mangala;
                $body
            }
            _ => $other,
        }
    };
}
