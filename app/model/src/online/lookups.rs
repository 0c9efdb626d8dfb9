//! Finding a room, by its code or its link.

use mancala_protocol::Code;

/// Long enough to outlast an impatient finger, and short enough for a friend to make the room.
const REMEMBERED_MS: u64 = 10_000;

/// A code that the relay has just said is wrong. Asking again would only use up the guesses that
/// a whole school shares.
#[derive(Clone, Debug)]
pub struct WrongCode {
    pub code: Code,
    pub at_ms: u64,
}

impl WrongCode {
    pub fn answers(&self, code: &Code, now_ms: u64) -> bool {
        self.code == *code && now_ms.abs_diff(self.at_ms) < REMEMBERED_MS
    }
}

/// Whether a link to this host works only on the computer that made it.
pub fn is_this_computer_only(hostname: &str) -> bool {
    matches!(hostname, "localhost" | "[::1]" | "0.0.0.0")
        || hostname.ends_with(".localhost")
        || hostname.starts_with("127.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_code_is_not_asked_about_again_for_a_while() {
        let [code, other] = ["482913", "482914"].map(|code| code.parse::<Code>().unwrap());
        let wrong = WrongCode {
            code: code.clone(),
            at_ms: 0,
        };
        assert!(wrong.answers(&code, 9_999));
        assert!(!wrong.answers(&code, 10_000) && !wrong.answers(&other, 0));
    }

    #[test]
    fn a_home_network_address_can_be_shared() {
        assert!(is_this_computer_only("localhost") && is_this_computer_only("127.0.0.1"));
        assert!(!is_this_computer_only("192.168.1.20"));
    }
}
