use mancala_engine::{Pit, Side};
use serde::{Deserialize, Serialize};

use crate::{Code, Pass, Refusal, RoomView, Seats, Subscription};

/// What a client sends on a room's socket, as one JSON text frame.
///
/// It has no `Debug`, so that a token cannot reach a log.
///
/// ```
/// # use mancala_engine::Pit;
/// # use mancala_protocol::ClientMessage;
/// let sow = ClientMessage::Sow { game: 1, ply: 0, pit: Pit::ALL[2] };
/// assert_eq!(serde_json::to_string(&sow)?, r#"{"type":"sow","game":1,"ply":0,"pit":3}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Sent first, and once. It takes the token's own seat, or else the free one, or else watches.
    Join {
        /// The sender's secret UUID, which is the only proof of a seat.
        token: String,
        /// Replaces the seat's name. `None` keeps it.
        name: Option<String>,
    },
    /// The host begins game 1. Both players must be online.
    Start,
    /// The side to move sows a pit. Sent again after a lost connection, it still counts once.
    Sow {
        /// The present [`RoomView::game`].
        game: u32,
        /// The number of sowings before this one.
        ply: usize,
        /// One of the sender's pits.
        pit: Pit,
    },
    /// A player gives up the game.
    Resign {
        /// The game to give up, so that a late message cannot end the next one.
        game: u32,
    },
    /// A player asks for another game, which begins when both have asked.
    Rematch {
        /// The game that has just ended.
        game: u32,
    },
    /// Sets the sender's name.
    Rename {
        /// At most [`MAX_NAME_CHARS`](crate::MAX_NAME_CHARS) characters. `None` clears it.
        name: Option<String>,
    },
    /// A player shows a reaction to everyone in the room.
    React {
        /// What to show.
        reaction: Reaction,
    },
    /// A watcher asks for the seat of a player who is away.
    Claim {
        /// The seat that is asked for.
        side: Side,
    },
    /// The other player answers a [`Claim`](crate::Claim).
    AnswerClaim {
        /// The claim's [`id`](crate::Claim::id).
        id: u64,
        /// Whether the watcher gets the seat.
        grant: bool,
    },
    /// Asks for a [`ServerMessage::Pong`], to test the connection. It may come before `Join`.
    Ping,
    /// The watcher who made the open claim takes it back.
    CancelClaim,
    /// The guest gives up their seat and watches, while that seat can still pass on.
    Leave,
    /// The host empties the guest's seat, while that seat can still pass on.
    FreeSeat,
    /// A player asks for a [`Pass`], with which another device can take their seat.
    HandOver,
    /// A player asks for turn alerts in this room.
    Notify {
        /// Where to send them. `None` stops them.
        // Required, so that a misspelt field does not stop them.
        #[serde(deserialize_with = "Option::deserialize")]
        subscription: Option<Subscription>,
    },
    /// Says whether this socket's page can be seen. It has no answer.
    Looking {
        /// While it is true for any of a seat's sockets, that seat gets no alerts.
        looking: bool,
    },
    /// On `/api/v1/seats/socket` alone: asks for [`ServerMessage::Seats`], now and at each change.
    Watch {
        /// The sender's secret UUID.
        token: String,
        /// At most [`MAX_SEAT_CODES`](crate::MAX_SEAT_CODES). They replace any sent before.
        codes: Vec<Code>,
    },
}

/// What the relay sends on a room's socket, as one JSON text frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The whole room: after a join, after each accepted command, and whenever it changes.
    Room(RoomView),
    /// The relay turned down this socket, or one of its messages.
    Error(Refusal),
    /// A player reacted. Every socket in the room gets this, the sender's too.
    Reaction {
        /// The player's side.
        from: Side,
        /// What they showed.
        reaction: Reaction,
    },
    /// The answer to [`ClientMessage::Ping`].
    Pong,
    /// The other player said no to this socket's claim.
    ClaimDeclined,
    /// The answer to [`ClientMessage::HandOver`].
    Pass(Pass),
    /// Those of the rooms in a [`ClientMessage::Watch`] in which its token has a seat.
    Seats(Seats),
}

impl ServerMessage {
    /// Reads a message. `None` is one that this version does not know, and should ignore.
    ///
    /// ```
    /// # use mancala_protocol::ServerMessage;
    /// assert_eq!(ServerMessage::parse(r#"{"type":"pong"}"#), Some(ServerMessage::Pong));
    /// assert_eq!(ServerMessage::parse(r#"{"type":"weather"}"#), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        // Two passes cost the app far fewer bytes than serde's buffering of tagged enums.
        #[derive(Deserialize)]
        struct MessageHead {
            r#type: String,
            from: Option<Side>,
            reaction: Option<Reaction>,
        }
        let head: MessageHead = serde_json::from_str(text).ok()?;
        match head.r#type.as_str() {
            "room" => serde_json::from_str(text).ok().map(Self::Room),
            "error" => serde_json::from_str(text).ok().map(Self::Error),
            "reaction" => Some(Self::Reaction {
                from: head.from?,
                reaction: head.reaction?,
            }),
            "pong" => Some(Self::Pong),
            "claim_declined" => Some(Self::ClaimDeclined),
            "pass" => serde_json::from_str(text).ok().map(Self::Pass),
            "seats" => serde_json::from_str(text).ok().map(Self::Seats),
            _ => None,
        }
    }
}

/// All that players can say to each other. Children play, so there is no free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    /// A greeting.
    Hello,
    /// Praise for the rival's move.
    WellPlayed,
    /// Surprise.
    Wow,
    /// Owning up to a slip.
    Oops,
    /// Thanks, as for praise.
    Thanks,
    /// A handshake at the end.
    GoodGame,
}
