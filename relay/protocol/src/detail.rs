use serde::{Deserialize, Serialize};

/// The exact cause of a refusal, so that a client can word it in the player's language.
///
/// Several details share one [`RefusalCode`](crate::RefusalCode).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Detail {
    /// No room has that code.
    NoSuchRoom,
    /// The request is not one of the protocol's messages.
    Unreadable,
    /// The token is not a UUID.
    BadToken,
    /// The relay serves nothing at that path.
    NoSuchRoute,
    /// The message has more bytes than the relay reads.
    MessageTooLarge,
    /// The name is longer than [`MAX_NAME_CHARS`](crate::MAX_NAME_CHARS).
    NameTooLong,
    /// The request comes from a website that the relay does not allow.
    ForeignOrigin,
    /// The socket sent another message before `join`.
    NotJoined,
    /// The socket did not send `join` in time.
    SlowToJoin,
    /// The socket sent `join` twice.
    AlreadyJoined,
    /// A watcher tried what only a player may do.
    Watching,
    /// Someone other than the room's maker tried to start the game.
    NotHost,
    /// The game cannot start until both players are there.
    PlayerMissing,
    /// `start` came after the game had started.
    AlreadyStarted,
    /// The request needs a game, and the room is still in its lobby.
    NotStarted,
    /// The request needs a game in play, and this one has ended.
    GameOver,
    /// A rematch was asked for before the game had ended.
    GameNotOver,
    /// A player claimed a seat.
    AlreadySeated,
    /// The claimed seat's player is not away.
    HolderPresent,
    /// Another watcher's claim is still open.
    AnotherClaim,
    /// The answer is to no open claim, or is not this player's to give.
    NoSuchClaim,
    /// The other side is to move.
    NotYourTurn,
    /// The pit to sow has no seeds.
    EmptyPit,
    /// The pit's number is not from 1 to 6.
    NoSuchPit,
    /// The request quotes a game or a ply that is not the present one.
    Stale,
    /// Messages came faster than the limit.
    TooManyMessages,
    /// Rooms were made from this address faster than the limit.
    TooManyRoomsMade,
    /// Too many codes that match no room came from this address.
    TooManyWrongCodes,
    /// This address has as many sockets open as it may.
    TooManySockets,
    /// The room has as many watchers as it may.
    TooManyWatchers,
    /// One token has too many sockets in the room, so this one was closed.
    TooManyTabs,
    /// The relay holds as many rooms or sockets as it may.
    RelayFull,
    /// The relay cannot reach its store.
    StoreDown,
    /// The relay cannot read the room's saved record.
    RoomUnreadable,
    /// The client speaks too old a protocol, and must be updated.
    UpdateNeeded,
    /// The protocol that the client names is not a version number.
    BadProtocol,
    /// The query has more than [`MAX_SEAT_CODES`](crate::MAX_SEAT_CODES) codes.
    TooManyCodes,
    /// The relay's proxy settings do not fit the request that reached it.
    ProxyMisconfigured,
    /// The pass is wrong, used, expired or void.
    WrongPass,
    /// Only the guest may leave, and only the host free the guest's seat, while it can still pass on.
    SeatFixed,
    /// The relay sends no turn alerts.
    AlertsOff,
    /// A subscription's keys are not a P-256 public key and 16 bytes.
    BadSubscription,
    /// A subscription's endpoint is not at an allowed push service.
    ForeignEndpoint,
    /// A subscription's endpoint is longer than the relay keeps.
    EndpointTooLong,
    /// In Oware, the rival's row is empty and the pit's seeds would not reach it.
    MustFeed,
    /// A detail from a newer relay, or none from an older one.
    #[default]
    #[serde(other)]
    Unknown,
}

impl Detail {
    /// Every detail but [`Unknown`](Self::Unknown). A slice, because the list may grow.
    pub const ALL: &'static [Self] = &[
        Self::NoSuchRoom,
        Self::Unreadable,
        Self::BadToken,
        Self::NoSuchRoute,
        Self::MessageTooLarge,
        Self::NameTooLong,
        Self::ForeignOrigin,
        Self::NotJoined,
        Self::SlowToJoin,
        Self::AlreadyJoined,
        Self::Watching,
        Self::NotHost,
        Self::PlayerMissing,
        Self::AlreadyStarted,
        Self::NotStarted,
        Self::GameOver,
        Self::GameNotOver,
        Self::AlreadySeated,
        Self::HolderPresent,
        Self::AnotherClaim,
        Self::NoSuchClaim,
        Self::NotYourTurn,
        Self::EmptyPit,
        Self::NoSuchPit,
        Self::Stale,
        Self::TooManyMessages,
        Self::TooManyRoomsMade,
        Self::TooManyWrongCodes,
        Self::TooManySockets,
        Self::TooManyWatchers,
        Self::TooManyTabs,
        Self::RelayFull,
        Self::StoreDown,
        Self::RoomUnreadable,
        Self::UpdateNeeded,
        Self::BadProtocol,
        Self::TooManyCodes,
        Self::ProxyMisconfigured,
        Self::WrongPass,
        Self::SeatFixed,
        Self::AlertsOff,
        Self::BadSubscription,
        Self::ForeignEndpoint,
        Self::EndpointTooLong,
        Self::MustFeed,
    ];
}
