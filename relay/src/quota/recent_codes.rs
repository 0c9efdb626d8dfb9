//! The wrong codes that an address has just paid for. Trying one again is no new guess: a key is
//! being held down, or a class is copying one mistake.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use mancala_protocol::Code;

/// Both are small, so that nobody can watch many codes for free until one becomes a room.
const CAPACITY: usize = 16;
const REMEMBERED_FOR: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct RecentCodes(VecDeque<(Code, Instant)>);

impl RecentCodes {
    /// Says whether the code is new.
    pub fn insert(&mut self, code: &Code, now: Instant) -> bool {
        self.0.retain(|&(_, at)| now < at + REMEMBERED_FOR);
        let new = self.0.iter().all(|(known, _)| known != code);
        if new {
            self.0.truncate(CAPACITY - 1);
            self.0.push_front((code.clone(), now));
        }
        new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_few_codes_are_remembered_and_not_for_long() {
        let (mut recent, now) = (RecentCodes::default(), Instant::now());
        let mut is_new = |n: usize, at| recent.insert(&format!("{n:06}").parse().unwrap(), at);
        assert!((0..=CAPACITY).all(|n| is_new(n, now)));
        assert!(!is_new(1, now + REMEMBERED_FOR / 2));
        assert!(is_new(1, now + REMEMBERED_FOR));
        assert!((0..=CAPACITY).all(|n| is_new(100 + n, now)));
        assert!(is_new(100, now));
    }
}
