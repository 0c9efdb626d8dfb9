//! Finding a room, by its code or its link.

use mancala_protocol::{Detail, DetailedRefusal, RefusalCode};

use super::hand_over::Destination;

/// Long enough to outlast an impatient finger, and short enough for a friend to make the room.
const REMEMBERED_MS: u64 = 10_000;

/// A code that the relay has just said is wrong. Asking again would only use up the guesses that
/// a whole school shares, or the few tries that a pass allows.
#[derive(Clone)]
pub struct WrongCode {
    pub to: Destination,
    pub why: String,
    pub at_ms: u64,
}

impl WrongCode {
    pub fn is_said_by(refusal: &DetailedRefusal) -> bool {
        refusal.code == RefusalCode::NoSuchRoom || refusal.detail == Detail::WrongPass
    }

    pub fn answers(&self, to: &Destination, now_ms: u64) -> bool {
        self.to == *to && now_ms.abs_diff(self.at_ms) < REMEMBERED_MS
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
        let [code, other] = ["482913", "482914"].map(|it| Destination::from_typed(it).unwrap());
        let wrong = WrongCode {
            to: code.clone(),
            why: String::new(),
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
