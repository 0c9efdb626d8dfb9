//! A rate limit on an outcome that is known only afterwards, such as a code being wrong.

use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::limits::{Bucket, Rate};

#[derive(Default)]
pub struct Meter {
    state: Mutex<MeterState>,
    settled: Notify,
}

#[derive(Default)]
struct MeterState {
    bucket: Bucket,
    reserved: usize,
}

/// One token, which goes back to its bucket unless it is spent.
pub struct Reservation<'a> {
    meter: &'a Meter,
    rate: Rate,
    spent: bool,
}

impl Meter {
    /// Sets a token aside, so that many attempts at once cannot overdraw the bucket. While the last
    /// tokens are only reserved, it waits to see whether they come back. `None` once all are spent.
    pub async fn reserve(&self, rate: Rate) -> Option<Reservation<'_>> {
        loop {
            if let Some(taken) = self.try_take(rate) {
                // What ended this wait may end the next one too.
                self.settled.notify_one();
                return taken.then(|| Reservation {
                    meter: self,
                    rate,
                    spent: false,
                });
            }
            self.settled.notified().await;
        }
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.state.lock().bucket.is_full(now)
    }

    /// `None` while the answer depends on reservations that are still open.
    fn try_take(&self, rate: Rate) -> Option<bool> {
        let mut state = self.state.lock();
        let taken = state.bucket.take(rate, Instant::now());
        state.reserved += usize::from(taken);
        (taken || state.reserved == 0).then_some(taken)
    }
}

impl Reservation<'_> {
    pub fn spend(mut self) {
        self.spent = true;
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let mut state = self.meter.state.lock();
        state.reserved -= 1;
        if !self.spent {
            state.bucket.give_back(self.rate);
        }
        self.meter.settled.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures_util::future::join_all;

    use super::*;

    /// How many of 100 attempts at once are let through, when `spends` picks those that spend.
    async fn let_through(spends: fn(usize) -> bool) -> usize {
        let meter = Meter::default();
        let attempt = async |n| {
            let reservation = meter.reserve(Rate::new(3, Duration::from_hours(1))).await?;
            tokio::task::yield_now().await;
            Some(spends(n).then(|| reservation.spend()))
        };
        join_all((0..100).map(attempt))
            .await
            .iter()
            .flatten()
            .count()
    }

    #[tokio::test]
    async fn attempts_at_once_are_limited_by_what_they_spend_alone() {
        assert_eq!(let_through(|_| false).await, 100);
        assert_eq!(let_through(|n| n < 2).await, 100);
        assert_eq!(let_through(|_| true).await, 3);
    }
}
