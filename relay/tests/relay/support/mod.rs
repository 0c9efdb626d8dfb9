mod client;
mod relay;
mod valkey;

use std::thread;
use std::time::{Duration, Instant};

pub use client::{Client, Table, token};
pub use relay::{Answer, Relay, command};
pub use valkey::ValkeyServer;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        // Slower than the limit on messages, since a condition may send one.
        thread::sleep(Duration::from_millis(30));
    }
}
