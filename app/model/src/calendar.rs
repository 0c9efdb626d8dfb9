//! Dates, as the player's own calendar has them.

use serde::{Deserialize, Serialize};

const DAY_MS: u64 = 86_400_000;

/// A local date, as days since 1 January 1970. A date has the same number all over the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Day {
    /// `local_ms` is what the wall clock reads, as milliseconds since 1970.
    pub const fn at(local_ms: u64) -> Self {
        Self((local_ms / DAY_MS) as u32)
    }

    pub const fn ms_until_midnight(local_ms: u64) -> u32 {
        (DAY_MS - local_ms % DAY_MS) as u32
    }

    /// What the wall clock reads in the middle of this day.
    pub const fn noon(self) -> u64 {
        self.0 as u64 * DAY_MS + DAY_MS / 2
    }

    pub const fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_at_midnight() {
        let noon = Day(20_878).noon();
        let midnight = noon + u64::from(Day::ms_until_midnight(noon));
        assert_eq!(Day::at(midnight - 1), Day(20_878));
        assert_eq!(Day::at(midnight), Day(20_879));
        assert_eq!(u64::from(Day::ms_until_midnight(midnight)), DAY_MS);
    }
}
