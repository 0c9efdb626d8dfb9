//! Who holds a seat, and the two ways in which one changes hands.

use std::time::Duration;

use mancala_engine::Side;

use super::state::{GUEST, PendingClaim, Room, RoomPhase};
use super::visitor::{DisplayName, Presence, TokenHash, Visitor};
use crate::clock::Time;
use crate::refused::Refused;

/// How long a lobby keeps the seat of a guest who has gone, such as a chat app's link preview.
const GUEST_SEAT_KEPT: Duration = Duration::from_secs(10);

impl Room {
    pub fn seat_of(&self, token_hash: TokenHash) -> Option<Side> {
        token_hash.seat_in(&self.seats)
    }

    pub fn watchers<'a>(&self, presence: &'a Presence) -> impl Iterator<Item = &'a Visitor> {
        presence
            .iter()
            .filter(|visitor| self.seat_of(visitor.token_hash).is_none())
    }

    pub fn is_claimed_by(&self, token_hash: TokenHash) -> bool {
        self.claim
            .as_ref()
            .is_some_and(|claim| claim.token_hash == token_hash)
    }

    pub(super) fn is_online(&self, side: Side, presence: &Presence) -> bool {
        self.seats[side]
            .as_ref()
            .is_some_and(|seat| presence.has(seat.token_hash))
    }

    pub(super) fn join(&mut self, token_hash: TokenHash, name: Option<DisplayName>) {
        if self.seats[GUEST].is_none() && self.seat_of(token_hash).is_none() {
            self.seats[GUEST] = Some(Visitor { token_hash, name });
        } else if name.is_some() {
            self.rename(token_hash, name);
        }
    }

    pub(super) fn rename(&mut self, token_hash: TokenHash, name: Option<DisplayName>) {
        if let Some(side) = self.seat_of(token_hash) {
            self.seats[side] = Some(Visitor { token_hash, name });
        }
    }

    /// The claim, unless the holder has returned or the claimant has left or found a seat.
    pub(super) fn open_claim(&self, presence: &Presence) -> Option<&PendingClaim> {
        self.claim.as_ref().filter(|claim| {
            !self.is_online(claim.side, presence)
                && presence.has(claim.token_hash)
                && self.seat_of(claim.token_hash).is_none()
        })
    }

    pub(super) fn claim(
        &mut self,
        token_hash: TokenHash,
        side: Side,
        presence: &Presence,
    ) -> Result<(), Refused> {
        if self.seat_of(token_hash).is_some() {
            return Err(Refused::AlreadySeated);
        }
        if self.is_online(side, presence) {
            return Err(Refused::HolderPresent);
        }
        match self.open_claim(presence) {
            Some(open) if open.token_hash != token_hash => return Err(Refused::AnotherClaim),
            Some(open) if open.side == side => {}
            _ => {
                let id = self.version;
                self.claim = Some(PendingClaim {
                    id,
                    side,
                    token_hash,
                });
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
            .and_then(|claim| presence.find(claim.token_hash))
            .ok_or(Refused::NoSuchClaim)?;
        self.claim = None;
        if grant {
            // It is the same player on another device, which may not know their name.
            let old_name = self.seats[side].take().and_then(|seat| seat.name);
            self.seats[side] = Some(Visitor {
                token_hash: claimant.token_hash,
                name: claimant.name.clone().or(old_name),
            });
        }
        Ok(())
    }

    pub(super) fn reassign_guest_seat(&mut self, presence: &Presence, now: Time) {
        let away = self.seats[GUEST].is_some() && !self.is_online(GUEST, presence);
        if self.phase != RoomPhase::Lobby || !away {
            self.guest_left_at = None;
            return;
        }
        // A time in the future came from a clock that was wrong.
        let left_at = self.guest_left_at.map_or(now, |at| at.min(now));
        self.guest_left_at = Some(left_at);
        let successor = self.watchers(presence).next().cloned();
        if successor.is_some() && now >= left_at + GUEST_SEAT_KEPT {
            self.seats[GUEST] = successor;
            self.guest_left_at = None;
        }
    }
}
