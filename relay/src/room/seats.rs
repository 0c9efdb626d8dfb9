//! Who holds a seat, and the two ways in which one changes hands.

use std::time::Duration;

use mancala_engine::Side;
use serde::{Deserialize, Serialize};

use super::{GUEST, Key, Name, Presence, Room, Stage, Visitor};
use crate::clock::Time;
use crate::refused::Refused;

/// How long a lobby keeps the seat of a guest who has gone, such as a chat app's link preview.
const GUEST_SEAT_KEPT: Duration = Duration::from_secs(10);

/// A watcher's request for the seat of a player who is away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub id: u64,
    pub side: Side,
    pub key: Key,
}

impl Room {
    pub fn seat_of(&self, key: Key) -> Option<Side> {
        let holds = |seat: &Visitor| seat.key == key;
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side].as_ref().is_some_and(holds))
    }

    pub fn watchers<'a>(&self, presence: &'a Presence) -> impl Iterator<Item = &'a Visitor> {
        presence
            .iter()
            .filter(|visitor| self.seat_of(visitor.key).is_none())
    }

    pub fn is_claimed_by(&self, key: Key) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.key == key)
    }

    pub(super) fn is_online(&self, side: Side, presence: &Presence) -> bool {
        self.seats[side]
            .as_ref()
            .is_some_and(|seat| presence.has(seat.key))
    }

    pub(super) fn join(&mut self, key: Key, name: Option<Name>) {
        if self.seats[GUEST].is_none() && self.seat_of(key).is_none() {
            self.seats[GUEST] = Some(Visitor { key, name });
        } else if name.is_some() {
            self.rename(key, name);
        }
    }

    pub(super) fn rename(&mut self, key: Key, name: Option<Name>) {
        if let Some(side) = self.seat_of(key) {
            self.seats[side] = Some(Visitor { key, name });
        }
    }

    /// The claim, unless the holder has returned or the claimant has left or found a seat.
    pub(super) fn open_claim(&self, presence: &Presence) -> Option<&Claim> {
        self.claim.as_ref().filter(|claim| {
            !self.is_online(claim.side, presence)
                && presence.has(claim.key)
                && self.seat_of(claim.key).is_none()
        })
    }

    pub(super) fn claim(
        &mut self,
        key: Key,
        side: Side,
        presence: &Presence,
    ) -> Result<(), Refused> {
        if self.seat_of(key).is_some() {
            return Err(Refused::AlreadySeated);
        }
        if self.is_online(side, presence) {
            return Err(Refused::HolderPresent);
        }
        match self.open_claim(presence) {
            Some(open) if open.key != key => return Err(Refused::AnotherClaim),
            Some(open) if open.side == side => {}
            _ => {
                let id = self.version;
                self.claim = Some(Claim { id, side, key });
            }
        }
        Ok(())
    }

    pub(super) fn answer_claim(
        &mut self,
        answerer: Side,
        id: u64,
        grant: bool,
        presence: &Presence,
    ) -> Result<(), Refused> {
        let side = answerer.rival();
        let claimant = self
            .open_claim(presence)
            .filter(|claim| claim.id == id && claim.side == side)
            .and_then(|claim| presence.find(claim.key))
            .ok_or(Refused::NoSuchClaim)?;
        self.claim = None;
        if grant {
            // It is the same player on another device, which may not know their name.
            let old_name = self.seats[side].take().and_then(|seat| seat.name);
            self.seats[side] = Some(Visitor {
                key: claimant.key,
                name: claimant.name.clone().or(old_name),
            });
        }
        Ok(())
    }

    pub(super) fn mind_guest_seat(&mut self, presence: &Presence, now: Time) {
        let away = self.seats[GUEST].is_some() && !self.is_online(GUEST, presence);
        if self.stage != Stage::Lobby || !away {
            self.guest_left_at = None;
            return;
        }
        let left_at = *self.guest_left_at.get_or_insert(now);
        let heir = self.watchers(presence).next().cloned();
        if heir.is_some() && now >= left_at + GUEST_SEAT_KEPT {
            self.seats[GUEST] = heir;
            self.guest_left_at = None;
        }
    }
}
