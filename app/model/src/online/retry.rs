//! When to retry a connection, and when to stop believing in one.

use mancala_protocol::{DetailedRefusal, RefusalCode};

/// How often an open socket is pinged.
pub const HEARTBEAT_MS: u32 = 3000;
/// A socket that stays silent through this many heartbeats is dead, however open it looks.
pub const MISSED_HEARTBEATS: u32 = 3;

const POLICY_VIOLATION: u16 = 1008;
const FIRST_RETRY_MS: u32 = 400;
const LONGEST_RETRY_MS: u32 = 8000;

/// The wait after `failures` tries in a row have failed. Half of it is `random`, so that a
/// restarted relay is not met by all of its players at once.
pub fn retry_delay_ms(failures: u32, random: u32) -> u32 {
    let ceiling = (FIRST_RETRY_MS << failures.min(8)).min(LONGEST_RETRY_MS);
    ceiling / 2 + random % (ceiling / 2)
}

/// Whether to ask over HTTP if the relay is there, before trying a socket. Firefox holds a socket
/// back for longer after each one that fails, up to a minute. The first failure is only the loss.
pub fn should_probe(failures: u32) -> bool {
    failures > 1
}

/// Whether the same request may succeed later.
pub fn is_passing(refusal: &DetailedRefusal) -> bool {
    matches!(
        refusal.code,
        RefusalCode::Unavailable | RefusalCode::TooFast
    )
}

/// Whether to come back by itself after the relay has closed a socket with this code.
pub fn may_reconnect(close_code: u16) -> bool {
    close_code != POLICY_VIOLATION
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retries_back_off_to_a_ceiling_and_vary() {
        let waits = [0, 1, 2, 5, u32::MAX].map(|failures| retry_delay_ms(failures, 0));
        assert_eq!(waits, [200, 400, 800, 4000, 4000]);
        assert_eq!(retry_delay_ms(9, 3999), 7999);
    }

    #[test]
    fn only_one_socket_is_tried_blind() {
        assert_eq!([0, 1, 2, 9].map(should_probe), [false, false, true, true]);
    }
}
