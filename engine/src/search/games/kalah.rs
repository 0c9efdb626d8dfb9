use super::{Capture, Packed};
use crate::Rules;
use crate::search::{Network, Row, Spread};

static NETWORK: Network = Network::new(include_bytes!("../../../data/networks/kalah.bin"));

/// Kalah, which the trait's own methods play.
pub struct Kalah;

impl Packed for Kalah {
    const RULES: Rules = Rules::Kalah;
    const NETWORK: &'static Network = &NETWORK;
}

/// Kalah with the empty capture. It is near enough to share Kalah's network.
pub struct EmptyCapture;

impl Packed for EmptyCapture {
    const RULES: Rules = Rules::EmptyCapture;
    const NETWORK: &'static Network = &NETWORK;

    #[inline(always)]
    fn capture(spread: &Spread, rival: Row) -> Capture {
        Capture {
            own_seed: spread.may_capture(),
            ..Kalah::capture(spread, rival)
        }
    }
}
