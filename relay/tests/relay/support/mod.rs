mod client;
mod relay;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod shifted_clock;
mod stores;
mod valkey;

use std::thread;
use std::time::{Duration, Instant};

use mancala_protocol::Detail;
use serde_json::Value;

pub use client::{Client, Table, sow, token};
pub use relay::{Answer, Relay, command};
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use shifted_clock::ShiftedClock;
pub use stores::on_both_stores;
pub use valkey::ValkeyServer;

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// Every refusal has a detail that the protocol names.
#[track_caller]
fn assert_has_detail(refusal: &Value) {
    let detail: Detail = serde_json::from_value(refusal["detail"].clone()).unwrap();
    assert_ne!(detail, Detail::Unknown, "{refusal}");
}

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        // Slower than the limit on messages, since a condition may send one.
        thread::sleep(Duration::from_millis(30));
    }
}
