//! How much the relay takes from one socket, one room and one address. `docs/relay.md` lists these.

mod bucket;

use std::time::Duration;

pub use bucket::{Bucket, Rate};

/// For a socket's message and for a request's body.
pub const MAX_MESSAGE_BYTES: usize = 4096;

/// For a socket's `join`, and for a request's head and body.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A socket that has been silent this long is sent a ping.
pub const PING_AFTER: Duration = Duration::from_secs(10);
/// How long a peer has to answer a ping, or to take what it is being sent.
pub const PEER_TIMEOUT: Duration = Duration::from_secs(15);
/// A room that exists takes longer to load than one that does not. No list of seats comes sooner than this.
pub const SEATS_ANSWER_TIME: Duration = Duration::from_millis(40);

pub const MESSAGES: Rate = Rate::new(120, Duration::from_millis(25));
/// Reactions and claims, which pop up on other people's screens, and passes and subscriptions.
pub const RATIONED: Rate = Rate::new(8, Duration::from_secs(1));
/// Messages refused as too fast, past which a socket is closed.
pub const OVERRUNS: Rate = Rate::new(200, Duration::from_secs(1));

/// Neither of these keeps a player out.
pub const MAX_WATCHERS: usize = 64;
pub const MAX_SOCKETS_PER_ROOM: usize = 96;
/// Past this, a token's oldest socket in the room gives way, since it has most likely died unseen.
pub const MAX_SOCKETS_PER_TOKEN: usize = 8;
/// Each is sent a whole list at every change, so their number multiplies the cost of a move.
pub const MAX_LISTS_PER_TOKEN: usize = 16;

/// The limits on each client address, which the host sets.
#[derive(Clone, Copy)]
pub struct AddressLimits {
    pub rooms: Rate,
    pub wrong_codes: Rate,
    pub seat_queries: Rate,
    pub sockets: usize,
}

impl AddressLimits {
    pub const NONE: Self = Self {
        rooms: Rate::UNLIMITED,
        wrong_codes: Rate::UNLIMITED,
        seat_queries: Rate::UNLIMITED,
        sockets: usize::MAX,
    };
}
