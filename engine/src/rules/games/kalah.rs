//! Kalah, with and without the empty capture.

use crate::rules::hand::Hand;

pub fn sow(hand: &mut Hand) {
    hand.sow_round();
    hand.capture_opposite();
}

pub fn sow_with_empty_capture(hand: &mut Hand) {
    sow(hand);
    if hand.landed_alone_at_home() {
        hand.take(hand.at());
    }
}
