use std::hint::select_unpredictable;

use super::{Capture, Packed};
use crate::Rules;
use crate::search::{Network, Row, Spread};

static NETWORK: Network = Network::new(include_bytes!("../../../data/networks/mangala.bin"));

/// Mangala.
pub struct Mangala;

impl Packed for Mangala {
    const RULES: Rules = Rules::Mangala;
    const NETWORK: &'static Network = &NETWORK;
    const EMPTY_ROW_TAKES_ALL: bool = true;

    #[inline(always)]
    fn spread(own: Row, pit: usize) -> Spread {
        own.spread_leaving(pit, usize::from(own.get(pit) > 1))
    }

    #[inline(always)]
    fn capture(spread: &Spread, rival: Row) -> Capture {
        let is_even = rival.get(spread.reached.into()).is_multiple_of(2);
        let even = select_unpredictable(is_even, spread.reached, Spread::NO_PIT);
        // The last seed fell on one side only, so one of these two is no pit.
        let pit = usize::from(even.min(spread.opposite));
        let seeds = rival.get(pit) as i32;
        Capture {
            rival: rival.emptied(pit),
            seeds,
            own_seed: spread.may_capture() & (seeds > 0),
        }
    }
}
