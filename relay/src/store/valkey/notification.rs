use mancala_engine::Side;
use mancala_protocol::{Code, Reaction};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

/// News from other relays. It never carries a room, so a late notification can do no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notification {
    /// A room, or who is in it, has changed.
    Changed { code: Code },
    Reaction {
        code: Code,
        from: Side,
        reaction: Reaction,
    },
    /// Notifications may have been missed, or a relay has died: any room may have changed.
    CatchUp,
}

pub type Notifications = mpsc::UnboundedReceiver<Notification>;
