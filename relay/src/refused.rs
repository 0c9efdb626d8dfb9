//! Every way in which the relay says no, as a sentence that a child could be shown.

use mancala_protocol::{MAX_NAME_CHARS, Refusal, RefusalCode};

use crate::limits::MAX_MESSAGE_BYTES;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("There is no room with that code. Check the digits, or ask your friend for a new one.")]
    NoSuchRoom,

    #[error("That message could not be read: {0}.")]
    Unreadable(String),
    #[error("That message could not be read: the token must be a UUID.")]
    BadToken,
    #[error("The game server has nothing at this address.")]
    NoSuchRoute,
    #[error("A message can be at most {MAX_MESSAGE_BYTES} bytes long.")]
    MessageTooLarge,
    #[error("A name can have at most {MAX_NAME_CHARS} characters.")]
    NameTooLong,

    #[error("Pages from this website may not use this game server.")]
    ForeignOrigin,
    #[error("Join the room first.")]
    NotJoined,
    #[error("It took too long to join the room. Please try again.")]
    SlowToJoin,
    #[error("You have already joined this room.")]
    AlreadyJoined,
    #[error("Only the two players can do that, and you are watching.")]
    Watching,
    #[error("Only the player who made the room can start the game.")]
    NotHost,
    #[error("The game can start when both players are here.")]
    PlayerMissing,
    #[error("The game has already started.")]
    AlreadyStarted,
    #[error("The game has not started yet.")]
    NotStarted,
    #[error("This game is over.")]
    GameOver,
    #[error("You can ask for a rematch when this game is over.")]
    GameNotOver,
    #[error("You already have a seat.")]
    AlreadySeated,
    #[error("You can only ask for the seat of a player who is away.")]
    HolderPresent,
    #[error("Someone else is asking for a seat. Please wait for the answer.")]
    AnotherClaim,
    #[error("Nobody is waiting for that answer from you.")]
    NoSuchClaim,

    #[error("It is not your turn yet.")]
    NotYourTurn,
    #[error("That pit is empty. Pick one with seeds in it.")]
    EmptyPit,
    #[error("There is no such pit. Pick one from 1 to 6.")]
    NoSuchPit,
    #[error("The game has moved on since then. Have another look at the board.")]
    Stale,

    #[error("That was too much at once. Wait a moment and try again.")]
    TooManyMessages,
    #[error("Too many rooms have been made from your network. Try again in a minute.")]
    TooManyRoomsMade,
    #[error("Too many wrong codes have been tried from your network. Try again in a minute.")]
    TooManyWrongCodes,
    #[error("Too many games are open on your network. Close some and try again.")]
    TooManySockets,

    #[error("This room has no space for more watchers.")]
    TooManyWatchers,
    #[error("You have this room open in too many places, so this one was closed.")]
    TooManyTabs,

    #[error("The game server is full just now. Please try again later.")]
    RelayFull,
    #[error("The game server cannot save games just now. Please try again in a moment.")]
    StoreDown,
    #[error("The game server cannot read what it saved for this room.")]
    RoomUnreadable,
}

impl Refused {
    pub fn code(&self) -> RefusalCode {
        match self {
            Self::NoSuchRoom => RefusalCode::NoSuchRoom,
            Self::Unreadable(_) | Self::BadToken | Self::NoSuchRoute => RefusalCode::BadMessage,
            Self::MessageTooLarge | Self::NameTooLong => RefusalCode::TooLarge,
            Self::ForeignOrigin
            | Self::NotJoined
            | Self::SlowToJoin
            | Self::AlreadyJoined
            | Self::Watching
            | Self::NotHost
            | Self::PlayerMissing
            | Self::AlreadyStarted
            | Self::NotStarted
            | Self::GameOver
            | Self::GameNotOver
            | Self::AlreadySeated
            | Self::HolderPresent
            | Self::AnotherClaim
            | Self::NoSuchClaim => RefusalCode::NotAllowed,
            Self::NotYourTurn => RefusalCode::NotYourTurn,
            Self::EmptyPit | Self::NoSuchPit => RefusalCode::IllegalMove,
            Self::Stale => RefusalCode::StaleMove,
            Self::TooManyMessages
            | Self::TooManyRoomsMade
            | Self::TooManyWrongCodes
            | Self::TooManySockets => RefusalCode::TooFast,
            Self::TooManyWatchers | Self::TooManyTabs => RefusalCode::RoomFull,
            Self::RelayFull | Self::StoreDown | Self::RoomUnreadable => RefusalCode::Unavailable,
        }
    }

    /// The refusal as it is sent. Each one is counted here.
    pub fn report(&self) -> Refusal {
        let code = self.code();
        crate::metrics::count_refusal(code);
        Refusal {
            code,
            message: self.to_string(),
        }
    }
}

impl From<serde_json::Error> for Refused {
    fn from(error: serde_json::Error) -> Self {
        // serde quotes the offending value, which may be long.
        Self::Unreadable(error.to_string().chars().take(200).collect())
    }
}
