//! The messages that wait for one push service.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::Limits;
use crate::Subscription;
use crate::request::Message;

/// How soon a held message notices that it has been replaced, and gives up its place.
const RECHECK: Duration = Duration::from_secs(1);

type Topic = (Subscription, String);

pub(super) struct Line {
    waiting: Arc<Semaphore>,
    in_flight: Semaphore,
    most_held: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    joined: u64,
    /// The number of each topic's newest message.
    newest: HashMap<Topic, u64>,
    /// A service counts for each device, so one that is told to wait holds up no other.
    held_until: HashMap<Subscription, Instant>,
}

impl Line {
    pub fn new(limits: &Limits) -> Arc<Self> {
        Arc::new(Self {
            waiting: Arc::new(Semaphore::new(limits.waiting)),
            in_flight: Semaphore::new(limits.in_flight),
            most_held: limits.waiting,
            state: Mutex::default(),
        })
    }

    /// `None` if the line is full.
    pub fn join(self: &Arc<Self>, message: &Message) -> Option<Place> {
        let permit = self.waiting.clone().try_acquire_owned().ok()?;
        let topic = (message.subscription.clone(), message.topic.clone());
        let mut state = self.state.lock();
        state.joined += 1;
        let number = state.joined;
        state.newest.insert(topic.clone(), number);
        Some(Place {
            line: self.clone(),
            topic,
            number,
            _permit: permit,
        })
    }
}

/// One message's place, which is given up when this is dropped.
pub(super) struct Place {
    line: Arc<Line>,
    topic: Topic,
    number: u64,
    _permit: OwnedSemaphorePermit,
}

impl Place {
    /// Waits until the message may be posted, or has been replaced. `None` if that would be too late.
    pub async fn turn(&self, too_late: Instant) -> Option<SemaphorePermit<'_>> {
        loop {
            let turn = timeout_at(too_late, self.line.in_flight.acquire()).await;
            let turn = turn.ok()?.ok()?;
            let held_until = self
                .line
                .state
                .lock()
                .held_until
                .get(&self.topic.0)
                .copied();
            match held_until.filter(|&until| until > Instant::now() && !self.is_replaced()) {
                None => return Some(turn),
                Some(until) if until > too_late => return None,
                Some(until) => {
                    drop(turn);
                    sleep_until(until.min(Instant::now() + RECHECK)).await;
                }
            }
        }
    }

    pub fn is_replaced(&self) -> bool {
        self.line.state.lock().newest.get(&self.topic) != Some(&self.number)
    }

    /// Posts nothing to this subscription for a while.
    pub fn hold_back(&self, wait: Duration) {
        let (held_until, now) = (&mut self.line.state.lock().held_until, Instant::now());
        held_until.retain(|_, until| *until > now);
        if held_until.len() < self.line.most_held {
            held_until.insert(self.topic.0.clone(), now + wait);
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let newest = &mut self.line.state.lock().newest;
        if newest.get(&self.topic) == Some(&self.number) {
            newest.remove(&self.topic);
        }
    }
}
