//! Avalanche. A sowing always stops, since each lap leaves a seed in the store.

use crate::Hollow;
use crate::rules::hand::Hand;

pub fn sow(hand: &mut Hand) {
    hand.sow_round();
    while matches!(hand.at(), Hollow::Pit(..)) && hand.seeds_in(hand.at()) > 1 {
        hand.lift_again();
        hand.sow_round();
    }
}
