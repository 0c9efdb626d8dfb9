//! Every way in which the relay says no, as a sentence that a child could be shown.

use mancala_protocol::{Detail, DetailedRefusal, MAX_NAME_CHARS, MAX_SEAT_CODES, RefusalCode};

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
    #[error("At most {MAX_SEAT_CODES} rooms can be looked up at once.")]
    TooManyCodes,
    #[error("The protocol in that address must be a whole number from 1 up.")]
    BadProtocol,
    #[error(
        "This room needs a newer version of Mancala. Update the app, then open the room again."
    )]
    UpdateNeeded,
    #[error("The game server is set up wrongly. Whoever runs it can see why in its log.")]
    ProxyChangedHost,
    #[error("{}", Self::ProxyChangedHost)]
    ProxyDroppedUpgrade,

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
    pub const fn code(&self) -> RefusalCode {
        self.names().0
    }

    /// The refusal as it is sent. Each one is counted here.
    pub fn report(&self) -> DetailedRefusal {
        let (code, detail) = self.names();
        crate::metrics::count_refusal(code);
        DetailedRefusal::new(code, self.to_string(), detail)
    }

    const fn names(&self) -> (RefusalCode, Detail) {
        use RefusalCode as Code;
        match self {
            Self::NoSuchRoom => (Code::NoSuchRoom, Detail::NoSuchRoom),
            Self::Unreadable(_) => (Code::BadMessage, Detail::Unreadable),
            Self::BadToken => (Code::BadMessage, Detail::BadToken),
            Self::NoSuchRoute => (Code::BadMessage, Detail::NoSuchRoute),
            Self::BadProtocol => (Code::BadMessage, Detail::BadProtocol),
            Self::ProxyDroppedUpgrade => (Code::BadMessage, Detail::ProxyMisconfigured),
            Self::MessageTooLarge => (Code::TooLarge, Detail::MessageTooLarge),
            Self::NameTooLong => (Code::TooLarge, Detail::NameTooLong),
            Self::TooManyCodes => (Code::TooLarge, Detail::TooManyCodes),
            Self::UpdateNeeded => (Code::UpdateNeeded, Detail::UpdateNeeded),
            Self::ProxyChangedHost => (Code::NotAllowed, Detail::ProxyMisconfigured),
            Self::ForeignOrigin => (Code::NotAllowed, Detail::ForeignOrigin),
            Self::NotJoined => (Code::NotAllowed, Detail::NotJoined),
            Self::SlowToJoin => (Code::NotAllowed, Detail::SlowToJoin),
            Self::AlreadyJoined => (Code::NotAllowed, Detail::AlreadyJoined),
            Self::Watching => (Code::NotAllowed, Detail::Watching),
            Self::NotHost => (Code::NotAllowed, Detail::NotHost),
            Self::PlayerMissing => (Code::NotAllowed, Detail::PlayerMissing),
            Self::AlreadyStarted => (Code::NotAllowed, Detail::AlreadyStarted),
            Self::NotStarted => (Code::NotAllowed, Detail::NotStarted),
            Self::GameOver => (Code::NotAllowed, Detail::GameOver),
            Self::GameNotOver => (Code::NotAllowed, Detail::GameNotOver),
            Self::AlreadySeated => (Code::NotAllowed, Detail::AlreadySeated),
            Self::HolderPresent => (Code::NotAllowed, Detail::HolderPresent),
            Self::AnotherClaim => (Code::NotAllowed, Detail::AnotherClaim),
            Self::NoSuchClaim => (Code::NotAllowed, Detail::NoSuchClaim),
            Self::NotYourTurn => (Code::NotYourTurn, Detail::NotYourTurn),
            Self::EmptyPit => (Code::IllegalMove, Detail::EmptyPit),
            Self::NoSuchPit => (Code::IllegalMove, Detail::NoSuchPit),
            Self::Stale => (Code::StaleMove, Detail::Stale),
            Self::TooManyMessages => (Code::TooFast, Detail::TooManyMessages),
            Self::TooManyRoomsMade => (Code::TooFast, Detail::TooManyRoomsMade),
            Self::TooManyWrongCodes => (Code::TooFast, Detail::TooManyWrongCodes),
            Self::TooManySockets => (Code::TooFast, Detail::TooManySockets),
            Self::TooManyWatchers => (Code::RoomFull, Detail::TooManyWatchers),
            Self::TooManyTabs => (Code::RoomFull, Detail::TooManyTabs),
            Self::RelayFull => (Code::Unavailable, Detail::RelayFull),
            Self::StoreDown => (Code::Unavailable, Detail::StoreDown),
            Self::RoomUnreadable => (Code::Unavailable, Detail::RoomUnreadable),
        }
    }
}

impl From<serde_json::Error> for Refused {
    fn from(error: serde_json::Error) -> Self {
        // serde quotes the offending value, which may be long.
        Self::Unreadable(error.to_string().chars().take(200).collect())
    }
}
