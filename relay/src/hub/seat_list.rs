//! A token's seats in some rooms. They are only read from the store, so nobody seems present and no
//! room lives longer.

use std::collections::hash_map;
use std::sync::Arc;

use futures_util::future::try_join_all;
use mancala_protocol::{Code, MAX_SEAT_CODES, SeatSummary};

use super::Hub;
use crate::clock::Time;
use crate::json;
use crate::limits::MAX_LISTS_PER_TOKEN;
use crate::metrics::METRICS;
use crate::refused::Refused;
use crate::room::{Room, TokenHash};
use crate::store::Watch;

/// Rooms being read for lists at one time. More would queue ahead of players' moves.
pub const READS_AT_ONCE: usize = 512;

pub struct SeatQuery {
    who: TokenHash,
    /// Each once.
    codes: Vec<Code>,
}

impl SeatQuery {
    pub fn new(token: &str, asked: &[Code]) -> Result<Self, Refused> {
        let who = TokenHash::of_token(token)?;
        if asked.len() > MAX_SEAT_CODES {
            return Err(Refused::TooManyCodes);
        }
        let firsts = (0..asked.len()).filter(|&at| !asked[..at].contains(&asked[at]));
        let codes = firsts.map(|at| asked[at].clone()).collect();
        Ok(Self { who, codes })
    }
}

impl Hub {
    pub async fn seats(&self, query: &SeatQuery) -> Result<Vec<SeatSummary>, Refused> {
        let seats = self.read_seats(query.who, &query.codes).await?;
        Ok(seats.into_iter().map(|(seat, _)| seat).collect())
    }

    pub async fn seat_list(self: &Arc<Self>, query: SeatQuery) -> Result<SeatList, Refused> {
        // Before the reading, so that no change falls between the two.
        let watch = self.store.watch(query.codes.clone());
        let seats = self.read_seats(query.who, &query.codes).await?;
        self.count_list(query.who)?;
        let mut list = SeatList {
            hub: Arc::clone(self),
            who: query.who,
            watch,
            entries: seats.iter().map(Entry::new).collect(),
        };
        list.watch_only_entries();
        Ok(list)
    }

    /// Dropping the list undoes it.
    fn count_list(&self, who: TokenHash) -> Result<(), Refused> {
        let mut lists = self.lists.lock();
        let count = lists.entry(who).or_default();
        if *count >= MAX_LISTS_PER_TOKEN {
            return Err(Refused::TooManyTabs);
        }
        *count += 1;
        METRICS.seat_lists.inc();
        Ok(())
    }

    /// Each with the time at which its room expires, if that is known.
    pub(super) async fn read_seats(
        &self,
        who: TokenHash,
        codes: &[Code],
    ) -> Result<Vec<(SeatSummary, Option<Time>)>, Refused> {
        let _turn = self.list_reads.acquire_many(codes.len() as u32).await;
        let seats = codes.iter().map(async |code| {
            let bytes = self.store.load(code).await?;
            Ok::<_, Refused>(bytes.and_then(|bytes| Room::stored_seat(&bytes, code, who)))
        });
        Ok(try_join_all(seats).await?.into_iter().flatten().collect())
    }
}

/// Seats that are kept up to date: a room is read again only when it has been saved, or is due to expire.
pub struct SeatList {
    hub: Arc<Hub>,
    who: TokenHash,
    watch: Watch,
    entries: Vec<Entry>,
}

struct Entry {
    code: Code,
    json: Box<str>,
    expires_at: Option<Time>,
}

impl Entry {
    fn new((seat, expires_at): &(SeatSummary, Option<Time>)) -> Self {
        Self {
            code: seat.code.clone(),
            json: json::write(seat).as_str().into(),
            expires_at: *expires_at,
        }
    }
}

impl SeatList {
    /// `ServerMessage::Seats`, from entries that are already written out.
    pub fn message(&self) -> String {
        let rooms: Vec<&str> = self.entries.iter().map(|entry| &*entry.json).collect();
        format!(r#"{{"type":"seats","rooms":[{}]}}"#, rooms.join(","))
    }

    /// Waits for codes to [`Self::refresh`]. Loses nothing if it is cancelled.
    pub async fn outdated(&self) -> Vec<Code> {
        self.watch.saved().await
    }

    pub fn expired(&self, now: Time) -> Vec<Code> {
        let is_due = |entry: &&Entry| entry.expires_at.is_some_and(|at| at <= now);
        let due = self.entries.iter().filter(is_due);
        due.map(|entry| entry.code.clone()).collect()
    }

    /// Reads these rooms again, and says whether the list has changed.
    pub async fn refresh(&mut self, codes: &[Code]) -> Result<bool, Refused> {
        let seats = self.hub.read_seats(self.who, codes).await?;
        let mut changed = false;
        self.entries.retain_mut(|entry| {
            if !codes.contains(&entry.code) {
                return true;
            }
            let seat = seats.iter().find(|(seat, _)| seat.code == entry.code);
            let fresh = seat.map(Entry::new);
            changed |= fresh.as_ref().is_none_or(|fresh| fresh.json != entry.json);
            fresh.map(|fresh| *entry = fresh).is_some()
        });
        self.watch_only_entries();
        Ok(changed)
    }

    fn watch_only_entries(&mut self) {
        let is_listed = |code: &Code| self.entries.iter().any(|entry| entry.code == *code);
        self.watch.retain(is_listed);
    }
}

impl Drop for SeatList {
    fn drop(&mut self) {
        METRICS.seat_lists.dec();
        if let hash_map::Entry::Occupied(mut count) = self.hub.lists.lock().entry(self.who) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
