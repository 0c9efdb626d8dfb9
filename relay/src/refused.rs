//! Every way in which the relay says no, with the catalogue's sentence for each.

use std::fmt;

use mancala_engine::IllegalMove;
use mancala_protocol::{Detail, DetailedRefusal, RefusalCode};
use mancala_push::BadSubscription;
use mancala_words::t;

use crate::limits::MAX_MESSAGE_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refused {
    NoSuchRoom,

    Unreadable(String),
    BadToken,
    NoSuchRoute,
    MessageTooLarge,
    NameTooLong,
    TooManyCodes,
    BadProtocol,
    UpdateNeeded,
    ProxyChangedHost,
    ProxyDroppedUpgrade,

    ForeignOrigin,
    NotJoined,
    SlowToJoin,
    AlreadyJoined,
    Watching,
    NotHost,
    PlayerMissing,
    AlreadyStarted,
    NotStarted,
    GameOver,
    GameNotOver,
    AlreadySeated,
    HolderPresent,
    AnotherClaim,
    NoSuchClaim,
    SeatFixed,
    WrongPass,

    AlertsOff,
    BadSubscription,
    ForeignEndpoint,
    EndpointTooLong,

    NotYourTurn,
    EmptyPit,
    NoSuchPit,
    MustFeed,
    Stale,

    TooManyMessages,
    TooManyRoomsMade,
    TooManyWrongCodes,
    TooManySockets,

    TooManyWatchers,
    TooManyTabs,

    RelayFull,
    StoreDown,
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
            Self::SeatFixed => (Code::NotAllowed, Detail::SeatFixed),
            Self::WrongPass => (Code::NotAllowed, Detail::WrongPass),
            Self::AlertsOff => (Code::NotAllowed, Detail::AlertsOff),
            Self::BadSubscription => (Code::BadMessage, Detail::BadSubscription),
            Self::ForeignEndpoint => (Code::NotAllowed, Detail::ForeignEndpoint),
            Self::EndpointTooLong => (Code::TooLarge, Detail::EndpointTooLong),
            Self::NotYourTurn => (Code::NotYourTurn, Detail::NotYourTurn),
            Self::EmptyPit => (Code::IllegalMove, Detail::EmptyPit),
            Self::NoSuchPit => (Code::IllegalMove, Detail::NoSuchPit),
            Self::MustFeed => (Code::IllegalMove, Detail::MustFeed),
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

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(why) => t!(refusal_unreadable_because, why),
            Self::MessageTooLarge => t!(refusal_message_limit, limit: MAX_MESSAGE_BYTES),
            _ => mancala_words::refusal(self.names().1).unwrap_or_default(),
        })
    }
}

impl std::error::Error for Refused {}

impl From<serde_json::Error> for Refused {
    fn from(error: serde_json::Error) -> Self {
        // serde quotes the offending value, which may be long.
        Self::Unreadable(error.to_string().chars().take(200).collect())
    }
}

impl From<IllegalMove> for Refused {
    fn from(why: IllegalMove) -> Self {
        match why {
            IllegalMove::MustFeed(..) => Self::MustFeed,
            _ => Self::EmptyPit,
        }
    }
}

impl From<BadSubscription> for Refused {
    fn from(fault: BadSubscription) -> Self {
        match fault {
            BadSubscription::EndpointTooLong => Self::EndpointTooLong,
            BadSubscription::Endpoint => Self::ForeignEndpoint,
            BadSubscription::Keys => Self::BadSubscription,
        }
    }
}
