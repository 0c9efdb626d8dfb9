//! The rooms that are open on this relay, between their sockets and the store.

mod alerts;
mod audience;
mod background;
mod codes;
mod mailbox;
mod membership;
mod open_room;
mod replica;
mod seat_list;
mod storage;

use std::collections::HashMap;
use std::slice;
use std::sync::Arc;

use mancala_protocol::{Code, RoomSummary, SeatSummary};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, watch};

pub use alerts::{Alerts, CannotAlert};
pub use codes::MAX_ROOMS;
pub use mailbox::Mail;
pub use membership::Membership;
pub use open_room::Arrival;
pub use seat_list::{SeatList, SeatQuery};

use crate::clock::Time;
use crate::metrics::METRICS;
use crate::refused::Refused;
use crate::room::{Command, PassHash, Room, Terms, TokenHash, Visitor};
use crate::store::{Saved, Store};
use open_room::OpenRoom;

/// Under one code in 1,000 is taken, so this many draws never all collide.
const CODE_DRAWS: usize = 8;

type SharedRoom = Arc<tokio::sync::Mutex<OpenRoom>>;

pub struct Hub {
    store: Store,
    /// A room stays here for as long as anything else holds it.
    open: Mutex<HashMap<Code, SharedRoom>>,
    /// `None` if turn alerts are off.
    alerts: Option<Alerts>,
    list_reads: Semaphore,
    /// How many seat lists each token has.
    lists: Mutex<HashMap<TokenHash, usize>>,
    stop: watch::Sender<bool>,
}

impl Hub {
    pub fn new(store: Store, alerts: Option<Alerts>) -> Arc<Self> {
        Arc::new(Self {
            store,
            open: Mutex::default(),
            alerts,
            list_reads: Semaphore::new(seat_list::READS_AT_ONCE),
            lists: Mutex::default(),
            stop: watch::Sender::new(false),
        })
    }

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub fn rooms_open(&self) -> usize {
        self.open.lock().len()
    }

    pub async fn make_room(&self, host: Visitor, terms: Terms) -> Result<Code, Refused> {
        let room = Room::new(host, terms, Time::now());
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
        storage::read(code, bytes.as_deref(), Room::stored_summary)
    }

    /// Carries out a player's command without a socket. To anyone else, there is no such room.
    pub async fn command(
        self: &Arc<Self>,
        code: &Code,
        who: TokenHash,
        command: &Command,
    ) -> Result<SeatSummary, Refused> {
        if self
            .read_seats(who, slice::from_ref(code))
            .await?
            .is_empty()
        {
            return Err(Refused::NoSuchRoom);
        }
        let room = self.act_unseen(code, who, command).await?;
        room.seat_entry(code, who).ok_or(Refused::NoSuchRoom)
    }

    pub async fn take_seat(
        self: &Arc<Self>,
        code: &Code,
        who: TokenHash,
        pass: PassHash,
    ) -> Result<SeatSummary, Refused> {
        let asked_at = Time::now();
        let room = self.act_unseen(code, who, &Command::TryPass(pass)).await?;
        let seat = room.seat_entry(code, who);
        seat.filter(|_| room.has_used_pass(who, pass, asked_at))
            .ok_or(Refused::WrongPass)
    }

    /// Acts in a room without being present in it, and returns the room as it then is.
    async fn act_unseen(
        self: &Arc<Self>,
        code: &Code,
        who: TokenHash,
        command: &Command,
    ) -> Result<Room, Refused> {
        let room = self.open(code);
        let mut room = room.lock().await;
        room.replica.refresh(&self.store).await?;
        self.act(&mut room, who, command).await?;
        room.replica.room().cloned()
    }

    /// Says whether the room changed.
    async fn act(
        self: &Arc<Self>,
        room: &mut OpenRoom,
        who: TokenHash,
        command: &Command,
    ) -> Result<bool, Refused> {
        if let Command::Notify(Some(subscription)) = command {
            self.require_reachable(subscription)?;
        }
        let before = room.act(&self.store, who, command).await?;
        Ok(before
            .map(|before| self.alert(room, &before, who))
            .is_some())
    }

    fn open(&self, code: &Code) -> SharedRoom {
        let new = || Arc::new(OpenRoom::new(code.clone()).into());
        Arc::clone(self.open.lock().entry(code.clone()).or_insert_with(new))
    }
}
