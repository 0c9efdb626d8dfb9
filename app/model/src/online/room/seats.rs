//! Asking for a seat, and the guest's seat while it can still pass on.

use mancala_engine::Side;
use mancala_protocol::{Claim, Phase};

use super::RoomState;

/// Why a watcher's request for a seat came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseated {
    Declined,
    /// The player in this seat came back.
    HolderBack(Side),
    /// Nobody answered: a connection dropped, or the relay is too old to say.
    Lapsed,
}

/// What a watcher's one button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeatOffer {
    Ask(Side),
    Cancel,
    /// Both players are here or both are away, so there is more to say than a button can.
    #[default]
    Explain,
}

impl RoomState {
    pub fn seat_offer(&self) -> SeatOffer {
        match Side::BOTH.map(|side| self.may_claim(side)) {
            _ if self.claimed().is_some() => SeatOffer::Cancel,
            [true, false] => SeatOffer::Ask(Side::South),
            [false, true] => SeatOffer::Ask(Side::North),
            _ => SeatOffer::Explain,
        }
    }

    /// A request for the rival's seat that waits for this player's answer.
    pub fn claim_to_answer(&self) -> Option<&Claim> {
        let claim = self.room.claim.as_ref()?;
        (self.seat() == Some(claim.side.rival()) && self.answer.is_none()).then_some(claim)
    }

    pub fn answer_claim(&mut self, grant: bool) {
        if let Some(claim) = self.claim_to_answer() {
            self.answer = Some((claim.id, grant));
        }
    }

    /// The seat that this watcher is asking for.
    pub fn claimed(&self) -> Option<Side> {
        let claim = self.room.claim.as_ref();
        let claim = claim.filter(|claim| claim.yours && !self.is_cancelling);
        claim.map(|claim| claim.side)
    }

    pub fn may_claim(&self, side: Side) -> bool {
        self.seat().is_none() && !self.is_online(side) && self.player(side).is_some()
    }

    pub fn cancel_claim(&mut self) {
        self.is_cancelling = self.claimed().is_some();
    }

    pub fn claim_declined(&mut self) {
        self.unseated = Some(Unseated::Declined);
    }

    pub fn unseated(&self) -> Option<Unseated> {
        self.unseated
    }

    /// Follows a new room. `asked` is the seat that this watcher was asking for before it came.
    pub(super) fn follow_claim(&mut self, asked: Option<Side>) {
        let open = self.room.claim.as_ref();
        self.answer = self
            .answer
            .filter(|&(id, _)| open.is_some_and(|it| it.id == id));
        self.is_cancelling &= open.is_some_and(|claim| claim.yours);
        self.unseated = match (asked, self.unseated) {
            _ if self.seat().is_some() => None,
            (None, _) if self.claimed().is_some() => None,
            (Some(side), None) if self.claimed().is_none() => Some(if self.is_online(side) {
                Unseated::HolderBack(side)
            } else {
                Unseated::Lapsed
            }),
            (_, Some(Unseated::HolderBack(side))) if !self.is_online(side) => None,
            (_, why) => why,
        };
    }

    pub fn has_guest(&self) -> bool {
        self.player(Side::North).is_some()
    }

    fn has_guest_sown(&self) -> bool {
        self.game.sowings().any(|it| it.side() == Side::North)
    }

    /// Whether this player is a guest who has yet to make their first move here.
    pub fn is_new_guest(&self) -> bool {
        let is_first_game = self.room.game == 1 && !self.is_over();
        self.seat() == Some(Side::North) && is_first_game && !self.has_guest_sown()
    }

    /// Whether the guest has a seat that they may leave, and the host may free.
    pub fn is_guest_seat_loose(&self) -> bool {
        // In Avalanche, the host's first turn can end the game.
        let is_unanswered = self.room.phase == Phase::Playing
            || self.room.position.is_over() && !self.room.rematch.contains(&Side::North);
        let is_first_game = self.room.game == 1 && is_unanswered;
        let is_new = self.is_slow() && is_first_game && !self.has_guest_sown();
        self.has_guest() && (self.room.phase == Phase::Lobby || is_new)
    }
}
