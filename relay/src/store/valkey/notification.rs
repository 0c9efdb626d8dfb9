use mancala_engine::Side;
use mancala_protocol::{Code, Reaction};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::room::TokenHash;

/// News from other relays. It never carries a room, so a late notification can do no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notification {
    /// A room, or who is in it, has changed.
    Changed {
        code: Code,
    },
    Reaction {
        code: Code,
        from: Side,
        reaction: Reaction,
    },
    /// A player has said no to this watcher's claim.
    ClaimDeclined {
        code: Code,
        claimant: TokenHash,
    },
    Probe(Probe),
    /// The answer to a probe of this relay's.
    Seen {
        code: Code,
        who: TokenHash,
    },
    /// Notifications may have been missed, or a relay has died: any room may have changed.
    CatchUp,
}

/// Asks whether any socket of a player who seems to be looking at a room is really alive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    pub code: Code,
    pub who: TokenHash,
    /// The relay that asks, if it is another.
    pub relay: Option<String>,
}

impl Probe {
    pub const fn new(code: Code, who: TokenHash) -> Self {
        Self {
            code,
            who,
            relay: None,
        }
    }
}

pub type Notifications = mpsc::UnboundedReceiver<Notification>;
