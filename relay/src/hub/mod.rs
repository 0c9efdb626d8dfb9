//! The rooms that are open on this relay, between their sockets and the store.

mod audience;
mod background;
mod codes;
mod mailbox;
mod open_room;
mod replica;
mod storage;

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::try_join_all;
use mancala_engine::Seeds;
use mancala_protocol::{Code, Reaction, RoomSummary, SeatSummary};
use parking_lot::Mutex;

pub use codes::MAX_ROOMS;
pub use mailbox::{Mail, Mailbox};
pub use open_room::Arrival;

use crate::clock::Time;
use crate::metrics::METRICS;
use crate::refused::Refused;
use crate::room::{Command, Room, TokenHash, Visitor};
use crate::store::{Saved, Store};
use open_room::OpenRoom;

/// Under one code in 1,000 is taken, so this many draws never all collide.
const CODE_DRAWS: usize = 8;

type SharedRoom = Arc<tokio::sync::Mutex<OpenRoom>>;

pub struct Hub {
    store: Store,
    /// A room stays here for as long as anything else holds it.
    open: Mutex<HashMap<Code, SharedRoom>>,
}

impl Hub {
    pub fn new(store: Store) -> Arc<Self> {
        Arc::new(Self {
            store,
            open: Mutex::default(),
        })
    }

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub fn rooms_open(&self) -> usize {
        self.open.lock().len()
    }

    pub async fn make_room(&self, host: Visitor, seeds: Seeds) -> Result<Code, Refused> {
        let room = Room::new(host, seeds, Time::now());
        for _ in 0..CODE_DRAWS {
            let random = getrandom::u64().map_err(|_| Refused::StoreDown)?;
            let code = codes::draw(self.store.rooms(), random);
            match storage::save(&self.store, &code, &room).await? {
                Saved::Durably => {
                    METRICS.rooms_made.inc();
                    return Ok(code);
                }
                Saved::Conflict => {}
                Saved::Full => break,
            }
        }
        Err(Refused::RelayFull)
    }

    pub async fn summary(&self, code: &Code) -> Result<RoomSummary, Refused> {
        let bytes = self.store.load(code).await?;
        Ok(storage::read(code, bytes.as_deref())?.summary())
    }

    /// The seats that a token holds in these rooms. It only reads the store, so nobody seems present
    /// and no room lives longer.
    pub async fn seats(&self, who: TokenHash, codes: &[Code]) -> Result<Vec<SeatSummary>, Refused> {
        let firsts = codes
            .iter()
            .enumerate()
            .filter(|(at, code)| !codes[..*at].contains(code));
        let seats = firsts.map(async |(_, code)| {
            let bytes = self.store.load(code).await?;
            let seat = bytes.and_then(|bytes| Room::stored_seat(&bytes, who));
            let summary = |(side, room): (_, RoomSummary)| {
                SeatSummary::new(code.clone(), side, room.phase, room.turn)
            };
            Ok::<_, Refused>(seat.map(summary))
        });
        Ok(try_join_all(seats).await?.into_iter().flatten().collect())
    }

    pub async fn join(
        self: &Arc<Self>,
        code: &Code,
        arrival: Arrival,
    ) -> Result<Membership, Refused> {
        let open = || Arc::new(OpenRoom::new(code.clone()).into());
        let membership = Membership {
            hub: Arc::clone(self),
            room: Arc::clone(self.open.lock().entry(code.clone()).or_insert_with(open)),
            token_hash: arrival.visitor.token_hash,
            mailbox: Arc::default(),
        };
        let mailbox = Arc::clone(&membership.mailbox);
        let mut room = membership.room.lock().await;
        room.join(&self.store, arrival, mailbox).await?;
        drop(room);
        Ok(membership)
    }
}

/// One socket's place in a room, which must end with [`Self::leave`].
pub struct Membership {
    hub: Arc<Hub>,
    room: SharedRoom,
    token_hash: TokenHash,
    mailbox: Arc<Mailbox>,
}

impl Membership {
    pub fn mailbox(&self) -> &Mailbox {
        &self.mailbox
    }

    pub async fn act(&self, command: &Command) -> Result<(), Refused> {
        let mut room = self.room.lock().await;
        room.act(&self.hub.store, self.token_hash, &self.mailbox, command)
            .await
    }

    pub async fn react(&self, reaction: Reaction) -> Result<(), Refused> {
        let room = self.room.lock().await;
        Box::pin(room.react(&self.hub.store, self.token_hash, reaction)).await
    }

    pub async fn leave(self) {
        let mut room = self.room.lock().await;
        room.leave(&self.hub.store, &self.mailbox).await;
    }
}
