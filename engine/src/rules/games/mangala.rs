//! Mangala.

use crate::rules::hand::Hand;

pub fn sow(hand: &mut Hand) {
    if hand.held() > 1 {
        hand.drop_into(hand.at());
    }
    hand.sow_round();
    hand.capture_opposite();
    let last = hand.at();
    if last.owner() != hand.side() && hand.seeds_in(last).is_multiple_of(2) {
        hand.take(last);
    }
}
