use serde::{Deserialize, Serialize};

use crate::Detail;

/// Why the relay said no. It goes to the sender alone, and nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// The kind of refusal, for a program to act on.
    pub code: RefusalCode,
    /// A whole sentence that a player can be shown.
    pub message: String,
}

/// A [`Refusal`] with its exact cause. Each of the two reads what the other writes.
///
/// ```
/// # use mancala_protocol::{Detail, DetailedRefusal};
/// let text = r#"{"code":"illegal_move","message":"That pit is empty.","detail":"empty_pit"}"#;
/// let refusal: DetailedRefusal = serde_json::from_str(text)?;
/// assert_eq!(refusal.detail, Detail::EmptyPit);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DetailedRefusal {
    /// The kind of refusal, for a program to act on.
    pub code: RefusalCode,
    /// A whole sentence in English, to show when the detail is unknown.
    pub message: String,
    /// The exact cause.
    #[serde(default)]
    pub detail: Detail,
}

impl DetailedRefusal {
    /// A refusal of the kind `code`, caused by `detail`.
    pub fn new(code: RefusalCode, message: impl Into<String>, detail: Detail) -> Self {
        Self {
            code,
            message: message.into(),
            detail,
        }
    }
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalCode {
    /// No room has that code.
    NoSuchRoom,
    /// The request could not be read.
    BadMessage,
    /// The sender may not do that, or not now.
    NotAllowed,
    /// The other side is to move.
    NotYourTurn,
    /// The rules do not let that pit be sown, or there is no such pit.
    IllegalMove,
    /// The request quotes a game or a ply that is not the present one.
    StaleMove,
    /// A limit on the sender or their address was reached. Trying later may work.
    TooFast,
    /// A message or a name is too long.
    TooLarge,
    /// The room has no space for this socket.
    RoomFull,
    /// The relay cannot serve the request just now.
    Unavailable,
    /// The client speaks too old a [`PROTOCOL`](crate::PROTOCOL), and must be updated.
    UpdateNeeded = 11,
    /// A code from a newer relay.
    // serde wants this variant last, and callers may rely on its number.
    #[serde(other)]
    Unknown = 10,
}
