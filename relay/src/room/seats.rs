//! Who holds a seat, and the ways in which one changes hands.

use std::time::Duration;

use mancala_engine::Side;
use mancala_protocol::Pace;

use super::state::{GUEST, HOST, PendingClaim, Room, RoomPhase, Seat, Unseated};
use super::visitor::{DisplayName, Presence, TokenHash, Visitor};
use crate::clock::Time;
use crate::refused::Refused;

/// How long a room keeps the seat of a guest who has gone, such as a chat app's link preview.
const GUEST_SEAT_KEPT: Duration = Duration::from_secs(10);
const UNSEATED_KEPT: usize = 8;

impl Room {
    pub fn seat_of(&self, token_hash: TokenHash) -> Option<Side> {
        let holds = |seat: &Seat| seat.token_hash == token_hash;
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side].as_ref().is_some_and(holds))
    }

    pub(super) fn held_by(&self, token_hash: TokenHash) -> Option<&Seat> {
        self.seats[self.seat_of(token_hash)?].as_ref()
    }

    pub(super) fn name(&self, side: Side) -> Option<String> {
        Some(self.seats[side].as_ref()?.name.as_ref()?.text())
    }

    pub fn claimant(&self) -> Option<TokenHash> {
        self.claim.as_ref().map(|claim| claim.token_hash)
    }

    pub fn watchers<'a>(&self, presence: &'a Presence) -> impl Iterator<Item = &'a Visitor> {
        presence
            .iter()
            .filter(|visitor| self.seat_of(visitor.token_hash).is_none())
    }

    pub fn is_claimed_by(&self, token_hash: TokenHash) -> bool {
        self.claimant() == Some(token_hash)
    }

    pub(super) fn is_online(&self, side: Side, presence: &Presence) -> bool {
        self.seats[side]
            .as_ref()
            .is_some_and(|seat| presence.has(seat.token_hash))
    }

    pub(super) fn join(&mut self, token_hash: TokenHash, name: Option<DisplayName>) {
        self.unseated
            .retain(|was| was.token_hash != token_hash || !was.may_rejoin);
        if self.seats[GUEST].is_none() && self.may_be_seated(token_hash) {
            self.seat(GUEST, Some(Seat::new(token_hash, name)));
        } else if name.is_some() {
            self.rename(token_hash, name);
        }
    }

    pub(super) fn rename(&mut self, token_hash: TokenHash, name: Option<DisplayName>) {
        if let Some(seat) = self
            .seat_of(token_hash)
            .and_then(|s| self.seats[s].as_mut())
        {
            seat.name = name;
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
            let old = self.seats[side].take();
            let name = claimant.name.clone().or_else(|| old.as_ref()?.name.clone());
            self.seat(side, Some(Seat::new(claimant.token_hash, name)));
            // The guest's seat can pass on for days, and must not pass to the host's old device.
            if let Some(Seat { token_hash, .. }) = old.filter(|_| self.pace == Pace::Slow) {
                self.note_unseated(Unseated {
                    token_hash,
                    may_rejoin: false,
                });
            }
        }
        Ok(())
    }

    pub(super) fn cancel_claim(&mut self, token_hash: TokenHash) {
        self.claim.take_if(|claim| claim.token_hash == token_hash);
    }

    /// Until the guest has shown that they are the friend who was meant, by being there at the start,
    /// sowing or asking for a rematch. In Avalanche, the host's first turn can end the game.
    pub(super) fn guest_seat_can_pass(&self) -> bool {
        match self.phase {
            RoomPhase::Lobby => true,
            RoomPhase::Playing
            | RoomPhase::Over {
                resigned: None,
                rematch: None | Some(HOST),
                ..
            } if self.pace == Pace::Slow && self.game_number == 1 => {
                self.game.sowings().all(|sowing| sowing.side() == HOST)
            }
            RoomPhase::Playing | RoomPhase::Over { .. } => false,
        }
    }

    /// For the guest who leaves, or the host who frees the seat.
    pub(super) fn empty_guest_seat(&mut self, presence: &Presence) -> Result<(), Refused> {
        if !self.guest_seat_can_pass() {
            return Err(Refused::SeatFixed);
        }
        if let Some(guest) = &self.seats[GUEST] {
            let (token_hash, successor) = (guest.token_hash, self.successor(presence));
            self.seat(GUEST, successor);
            self.note_unseated(Unseated {
                token_hash,
                may_rejoin: true,
            });
        }
        Ok(())
    }

    /// `up_for` is how long the guest has been able to reach the room.
    pub(super) fn reassign_guest_seat(&mut self, presence: &Presence, now: Time, up_for: Duration) {
        let away = self.seats[GUEST].is_some() && !self.is_online(GUEST, presence);
        if !away || !self.guest_seat_can_pass() {
            self.guest_left_at = None;
            return;
        }
        // A time in the future came from a clock that was wrong.
        let left_at = self.guest_left_at.map_or(now, |at| at.min(now));
        self.guest_left_at = Some(left_at);
        if now >= left_at + GUEST_SEAT_KEPT
            && up_for >= GUEST_SEAT_KEPT
            && let Some(successor) = self.successor(presence)
        {
            self.seat(GUEST, Some(successor));
        }
    }

    pub(super) fn seat(&mut self, side: Side, seat: Option<Seat>) {
        let newcomer = seat.as_ref().map(|seat| seat.token_hash);
        self.unseated.retain(|was| Some(was.token_hash) != newcomer);
        // A claim was on the last holder's seat.
        self.claim.take_if(|claim| claim.side == side);
        self.guest_left_at.take_if(|_| side == GUEST);
        self.seats[side] = seat;
    }

    pub(super) fn note_unseated(&mut self, unseated: Unseated) {
        self.unseated.insert(0, unseated);
        self.unseated.truncate(UNSEATED_KEPT);
    }

    /// Drops what matters only while the guest's seat can pass on.
    pub(super) fn forget_passing(&mut self) {
        let any = self.guest_left_at.is_some() || !self.unseated.is_empty();
        if any && !self.guest_seat_can_pass() {
            (self.guest_left_at, self.unseated) = (None, Vec::new());
        }
    }

    fn successor(&self, presence: &Presence) -> Option<Seat> {
        let next = presence.iter().find(|v| self.may_be_seated(v.token_hash))?;
        Some(Seat::new(next.token_hash, next.name.clone()))
    }

    fn may_be_seated(&self, token_hash: TokenHash) -> bool {
        self.seat_of(token_hash).is_none()
            && self.unseated.iter().all(|was| was.token_hash != token_hash)
    }
}
