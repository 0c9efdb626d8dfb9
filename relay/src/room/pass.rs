//! The secret digits with which a player carries their own seat to another device.

use std::time::Duration;

use mancala_engine::Side;
use serde::{Deserialize, Serialize};

use super::state::{Room, Seat, Unseated};
use super::visitor::{ShortHash, TokenHash};
use crate::clock::Time;
use crate::refused::Refused;

pub const PASS_LIFE: Duration = Duration::from_mins(5);
/// With eight digits, guessing takes one seat in twenty million.
const TRIES: u8 = 5;

/// The digits themselves are dropped as soon as they are sent or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PassHash(ShortHash);

impl PassHash {
    pub fn of(digits: &str) -> Self {
        Self(ShortHash::of(digits.as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    hash: PassHash,
    expires_at: Time,
    /// None are left once it is used. It stays, so that its user can repeat their request.
    tries_left: u8,
}

impl Room {
    /// Whether `who` holds the seat that this pass was for.
    pub fn has_used_pass(&self, who: TokenHash, hash: PassHash, now: Time) -> bool {
        let pass = self.held_by(who).and_then(|seat| seat.pass.as_ref());
        pass.is_some_and(|pass| pass.hash == hash && now < pass.expires_at)
    }

    pub(super) fn offer_seat(&mut self, side: Side, hash: PassHash, now: Time) {
        if let Some(seat) = &mut self.seats[side] {
            seat.pass = Some(Box::new(Pass {
                hash,
                expires_at: now + PASS_LIFE,
                tries_left: TRIES,
            }));
        }
    }

    /// A wrong pass is no refusal here, because the try has to be stored.
    pub(super) fn try_pass(
        &mut self,
        who: TokenHash,
        hash: PassHash,
        now: Time,
    ) -> Result<(), Refused> {
        if self.has_used_pass(who, hash, now) {
            return Ok(());
        }
        let fits = |&side: &Side| self.live_pass(side, now).is_some_and(|p| p.hash == hash);
        let Some(side) = Side::BOTH.into_iter().find(fits) else {
            for side in Side::BOTH {
                if let Some(pass) = self.live_pass(side, now) {
                    pass.tries_left -= 1;
                }
            }
            return Ok(());
        };
        if self.seat_of(who).is_some() {
            return Err(Refused::AlreadySeated);
        }
        if let Some(old) = self.seats[side].take() {
            let used = |pass: Box<Pass>| {
                Box::new(Pass {
                    tries_left: 0,
                    ..*pass
                })
            };
            let mut seat = Seat::new(who, old.name);
            seat.pass = old.pass.map(used);
            self.seat(side, Some(seat));
            self.note_unseated(Unseated {
                token_hash: old.token_hash,
                may_rejoin: false,
            });
        }
        Ok(())
    }

    pub(super) fn forget_expired_passes(&mut self, now: Time) {
        for side in Side::BOTH {
            if let Some(seat) = &mut self.seats[side] {
                seat.pass.take_if(|pass| pass.expires_at <= now);
            }
        }
    }

    fn live_pass(&mut self, side: Side, now: Time) -> Option<&mut Pass> {
        let pass = self.seats[side].as_mut()?.pass.as_deref_mut()?;
        (pass.tries_left > 0 && now < pass.expires_at).then_some(pass)
    }
}
