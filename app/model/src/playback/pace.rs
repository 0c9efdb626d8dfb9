//! How fast a sowing is shown.

use serde::{Deserialize, Serialize};

pub(super) const DROP_MS: u32 = 180;
const QUICKEST_DROP_MS: u32 = 80;
/// A large handful speeds up so as to take about this long.
const LONG_HANDFUL_MS: u32 = 1600;
/// After this many seeds have been lifted again all goes twice as fast, then three times, and so on.
const SEEDS_A_GEAR: u32 = 10;
const MOST_HASTE: u32 = 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub speed: Speed,
    /// Marks and captions stand in for flight.
    pub reduced_motion: bool,
    /// A voice counts the seeds, so they drop slowly enough for it, one by one even without flight.
    pub counting: bool,
}

impl Pace {
    pub(super) fn flies(self) -> bool {
        !self.reduced_motion && self.speed != Speed::Instant
    }

    pub(super) fn scale(self, ms: u32) -> u32 {
        match self.speed {
            Speed::Slow => ms * 9 / 5,
            Speed::Normal => ms,
            Speed::Fast => ms / 2,
            Speed::Instant => 0,
        }
    }
}

/// The time between the drops of one handful.
pub(super) fn drop_ms(handful: u8) -> u32 {
    (LONG_HANDFUL_MS / u32::from(handful.max(1))).clamp(QUICKEST_DROP_MS, DROP_MS)
}

/// How much the viewer has had to watch since they last chose a move, or the turn last changed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Momentum {
    pub drops: usize,
    /// The seeds that were lifted again.
    pub relifted: u32,
    /// The viewer has asked to see no more of this turn.
    pub is_skipped: bool,
}

impl Momentum {
    /// The first lifts are there to be followed. Later ones only have to be seen to happen.
    pub fn hasten(self, ms: u32) -> u32 {
        (ms * SEEDS_A_GEAR / (SEEDS_A_GEAR + self.relifted)).max(ms / MOST_HASTE)
    }
}
