use serde::{Deserialize, Serialize};

/// Why the relay said no. It goes to the sender alone, and nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub code: RefusalCode,
    /// A whole sentence that a player can be shown.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalCode {
    NoSuchRoom,
    BadMessage,
    NotAllowed,
    NotYourTurn,
    IllegalMove,
    StaleMove,
    TooFast,
    TooLarge,
    RoomFull,
    Unavailable,
    /// A code from a newer relay.
    #[serde(other)]
    Unknown,
}
