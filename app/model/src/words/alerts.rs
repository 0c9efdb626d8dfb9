//! What is said about turn alerts.

use mancala_words::{msg, t};

use super::join::sentences;
use super::online;
use crate::online::alerts::Obstacle;

pub fn obstacle(obstacle: &Obstacle) -> String {
    let message = match obstacle {
        Obstacle::NotOffered => msg!(alerts_not_offered),
        Obstacle::NeedsInstall => msg!(alerts_need_install),
        Obstacle::Unsupported => msg!(alerts_unsupported),
        Obstacle::Denied => msg!(alerts_denied),
        Obstacle::Unanswered => msg!(alerts_unanswered),
        Obstacle::NoSubscription => msg!(alerts_no_subscription),
        Obstacle::Unreachable => msg!(alerts_unreachable),
        Obstacle::Refused(refusal) => {
            return sentences(&[t!(alerts_refused), online::refusal(refusal)]);
        }
    };
    message.text()
}
