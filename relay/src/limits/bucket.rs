use std::time::{Duration, Instant};

/// So many at once, and then one more in each interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    burst: u32,
    interval: Duration,
}

impl Rate {
    pub const UNLIMITED: Self = Self::new(1, Duration::ZERO);

    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval }
    }
}

/// A token bucket, kept as the moment at which it will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bucket {
    full_at: Option<Instant>,
}

impl Bucket {
    /// Takes one, if there is one.
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let full_at = self.full_at.map_or(now, |at| at.max(now)) + rate.interval;
        let allowed = full_at <= now + rate.interval * rate.burst;
        if allowed {
            self.full_at = Some(full_at);
        }
        allowed
    }

    pub fn give_back(&mut self, rate: Rate) {
        self.full_at = self.full_at.and_then(|at| at.checked_sub(rate.interval));
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at.is_none_or(|at| at <= now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const RATE: Rate = Rate::new(3, SECOND);

    fn drain(bucket: &mut Bucket, now: Instant) -> usize {
        (0..100).filter(|_| bucket.take(RATE, now)).count()
    }

    #[test]
    fn it_gives_a_burst_then_refills_at_its_rate_up_to_the_burst() {
        let (mut bucket, start) = (Bucket::default(), Instant::now());
        assert_eq!(drain(&mut bucket, start), 3);
        assert_eq!(drain(&mut bucket, start + SECOND * 2), 2);
        assert!(!bucket.is_full(start + SECOND * 4));
        assert!(bucket.is_full(start + SECOND * 5));
        assert_eq!(drain(&mut bucket, start + SECOND * 60), 3);
    }

    #[test]
    fn what_is_given_back_can_be_taken_again() {
        let (mut bucket, now) = (Bucket::default(), Instant::now());
        drain(&mut bucket, now);
        bucket.give_back(RATE);
        assert_eq!(drain(&mut bucket, now), 1);
    }
}
