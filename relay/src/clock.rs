//! Wall-clock time, which unlike an `Instant` can be stored and shared between relays.
//!
//! The system's clock can be wrong for a while, and expiry cannot be undone. So it is checked
//! against the time that the relay has been running, and a jump is believed only once it has lasted.

use std::ops::Add;
use std::sync::LazyLock;
use std::time::{Duration, Instant, UNIX_EPOCH};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

/// A smaller step is an ordinary correction.
const JUMP_MILLIS: u64 = 60_000;
/// How long a jump, or the clock that the relay started with, must last to be believed.
const BELIEVED_AFTER: Duration = Duration::from_hours(1);

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
static CLOCK: Mutex<Clock> = Mutex::new(Clock::new());

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(pub u64);

impl Time {
    /// The latest that it may be, so that a room that is used now is not dated too early.
    pub fn now() -> Self {
        read().latest
    }

    /// The earliest that it may be, so that no room expires too soon.
    pub fn for_expiry() -> Self {
        read().earliest
    }

    /// As [`Self::for_expiry`], but `None` until the clock has had time to be set after a start.
    pub fn for_deletion() -> Option<Self> {
        (STARTED.elapsed() >= BELIEVED_AFTER).then(Self::for_expiry)
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        let millis = u64::try_from(span.as_millis()).unwrap_or(u64::MAX);
        Self(self.0.saturating_add(millis))
    }
}

fn read() -> Reading {
    let mut clock = CLOCK.lock();
    let wall = Time(0) + UNIX_EPOCH.elapsed().unwrap_or_default();
    let reading = clock.read(Sample {
        wall,
        uptime: STARTED.elapsed(),
    });
    drop(clock);
    if reading.new_jump {
        let seconds = (reading.latest.0 - reading.earliest.0) / 1000;
        let direction = if wall == reading.latest {
            "ahead"
        } else {
            "back"
        };
        tracing::error!(
            direction,
            seconds,
            "the system clock has jumped. No room expires by it unless it stays so for an hour"
        );
    }
    reading
}

/// The system's clock and the relay's uptime, at one moment.
#[derive(Clone, Copy)]
struct Sample {
    wall: Time,
    uptime: Duration,
}

impl Sample {
    /// What the clock would say at `later`, had it run evenly since this sample.
    fn carried_to(self, later: Self) -> Time {
        self.wall + later.uptime.saturating_sub(self.uptime)
    }

    fn agrees_with(self, later: Self) -> bool {
        self.carried_to(later).0.abs_diff(later.wall.0) < JUMP_MILLIS
    }
}

struct Reading {
    earliest: Time,
    latest: Time,
    new_jump: bool,
}

struct Clock {
    believed: Option<Sample>,
    /// The first sample after a jump that is not believed yet.
    jump: Option<Sample>,
}

impl Clock {
    const fn new() -> Self {
        Self {
            believed: None,
            jump: None,
        }
    }

    fn read(&mut self, now: Sample) -> Reading {
        let same_jump = self.jump.filter(|jump| jump.agrees_with(now));
        let lasted = same_jump.is_some_and(|jump| now.uptime >= jump.uptime + BELIEVED_AFTER);
        let contradicted = self.believed.filter(|old| !lasted && !old.agrees_with(now));
        self.believed = contradicted.or(Some(now));
        self.jump = contradicted.and(same_jump.or(Some(now)));
        let expected = contradicted.map_or(now.wall, |old| old.carried_to(now));
        Reading {
            earliest: expected.min(now.wall),
            latest: expected.max(now.wall),
            new_jump: contradicted.is_some() && same_jump.is_none(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_either_way_is_reported_once_and_believed_after_an_hour() {
        let mut clock = Clock::new();
        // In seconds: the uptime and the system's clock, then the earliest and latest time.
        for (uptime, wall, earliest, latest, new_jump) in [
            (0, 10_000, 10_000, 10_000, false),
            (1, 10_031, 10_031, 10_031, false),
            (2, 90_000, 10_032, 90_000, true),
            (4, 90_002, 10_034, 90_002, false),
            (5, 10_035, 10_035, 10_035, false),
            (6, 7, 7, 10_036, true),
            (10, 90_000, 10_040, 90_000, true),
            (3609, 93_599, 13_639, 93_599, false),
            (3610, 93_600, 93_600, 93_600, false),
        ] {
            let read = clock.read(Sample {
                wall: Time(wall * 1000),
                uptime: Duration::from_secs(uptime),
            });
            let found = (read.earliest.0 / 1000, read.latest.0 / 1000, read.new_jump);
            assert_eq!(found, (earliest, latest, new_jump), "at {uptime} s");
        }
    }
}
