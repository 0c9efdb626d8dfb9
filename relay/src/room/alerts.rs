//! Who is to be told of a change, and what.

use mancala_engine::Side;
use mancala_protocol::{Alert, AlertEvent, Code, Outcome};
use mancala_push::Subscription;

use super::state::{Room, RoomPhase};
use super::visitor::TokenHash;

/// An alert that a seat is owed, unless its player is looking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DueAlert {
    pub to: TokenHash,
    pub subscription: Subscription,
    pub alert: Alert,
    /// The game and the ply that it is about.
    moment: (u32, usize),
}

impl Room {
    /// What `actor`'s rival is owed, now that `actor` has made this room out of `before`.
    pub fn alert_after(&self, before: &Self, actor: TokenHash, code: &Code) -> Option<DueAlert> {
        let side = self.seat_of(actor)?.rival();
        let seat = self.seats[side].as_ref()?;
        let subscription = seat.subscription.as_deref()?;
        let event = self.news_for(side)?;
        if before.news_for(side) == Some(event) {
            return None;
        }
        let outcome = self.result().filter(|_| event == AlertEvent::Over);
        let outcome = outcome.map(|result| match result.winner {
            Some(winner) if winner == side => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Draw,
        });
        Some(DueAlert {
            to: seat.token_hash,
            subscription: subscription.clone(),
            alert: Alert::new(code.clone(), event, self.name(side.rival()), outcome),
            moment: self.moment(),
        })
    }

    /// Whether an alert that was held back is still true, and still wanted.
    pub fn still_owes(&self, due: &DueAlert) -> bool {
        let subscription = self.held_by(due.to).and_then(|s| s.subscription.as_deref());
        let news = self.seat_of(due.to).and_then(|side| self.news_for(side));
        subscription == Some(&due.subscription)
            && news == Some(due.alert.event)
            && self.moment() == due.moment
    }

    pub(super) fn subscribe(&mut self, side: Side, subscription: Option<Box<Subscription>>) {
        if let Some(seat) = &mut self.seats[side] {
            seat.subscription = subscription;
        }
    }

    /// The player may have subscribed anew since `gone` was posted to.
    pub(super) fn forget_subscription(&mut self, side: Side, gone: &Subscription) {
        if let Some(seat) = &mut self.seats[side] {
            seat.subscription.take_if(|held| **held == *gone);
        }
    }

    fn news_for(&self, side: Side) -> Option<AlertEvent> {
        match self.phase {
            RoomPhase::Lobby => None,
            RoomPhase::Playing => {
                (self.game.position().to_move() == Some(side)).then_some(AlertEvent::Turn)
            }
            RoomPhase::Over { rematch: None, .. } => Some(AlertEvent::Over),
            RoomPhase::Over { rematch, .. } => {
                (rematch != Some(side)).then_some(AlertEvent::Rematch)
            }
        }
    }

    fn moment(&self) -> (u32, usize) {
        (self.game_number, self.game.ply())
    }
}
