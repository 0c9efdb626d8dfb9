//! What a room allows. Nothing here does I/O or reads a clock: a room, who is asking, who is
//! present and the time go in, and the next room or a refusal comes out.

mod alerts;
mod format;
mod pass;
mod play;
mod seats;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod view;
mod visitor;

use std::time::Duration;

use mancala_engine::{BySide, Game, Pit, Side};
use mancala_protocol::{Pace, Phase};
use mancala_push::Subscription;

pub use alerts::DueAlert;
pub use format::BadRoom;
pub use pass::{PASS_LIFE, PassHash};
pub use state::Room;
pub use terms::Terms;
pub use view::Viewpoint;
pub use visitor::{DisplayName, Presence, TokenHash, Visitor};

use crate::clock::Time;
use crate::refused::Refused;
use state::{GUEST, HOST, RoomPhase, Seat};

const LOBBY_LIFE: Duration = Duration::from_hours(24);
const ROOM_LIFE: Duration = Duration::from_hours(30 * 24);
/// Having a room open counts as using it, and is written down this often.
const USE_NOTED_EVERY: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Join { name: Option<DisplayName> },
    Rename { name: Option<DisplayName> },
    Claim { side: Side },
    AnswerClaim { id: u64, grant: bool },
    CancelClaim,
    Leave,
    FreeSeat,
    OfferSeat(PassHash),
    TryPass(PassHash),
    Notify(Option<Box<Subscription>>),
    ForgetSubscription(Box<Subscription>),
    Start,
    Sow { game: u32, ply: usize, pit: Pit },
    Resign { game: u32 },
    Rematch { game: u32 },
}

impl Command {
    pub const fn needs_no_socket(&self) -> bool {
        matches!(
            self,
            Self::Sow { .. } | Self::Resign { .. } | Self::Rematch { .. } | Self::Notify(_)
        )
    }
}

impl Room {
    pub fn new(host: Visitor, terms: Terms, now: Time) -> Self {
        let mut seats = BySide::default();
        seats[HOST] = Some(Seat::new(host.token_hash, host.name));
        let (protocol, phase) = match terms.pace {
            Pace::Slow => (2, RoomPhase::Playing),
            _ => (1, RoomPhase::Lobby),
        };
        let mut room = Self {
            protocol,
            pace: terms.pace,
            is_match: terms.is_match,
            version: 1,
            used_at: now,
            seats,
            unseated: Vec::new(),
            guest_left_at: None,
            claim: None,
            seeds: terms.seeds,
            game_number: 1,
            game: Game::new(terms.start),
            phase,
            score: BySide::default(),
        };
        if !room.is_usual_kalah() {
            room.protocol = 2;
        }
        room
    }

    /// The room after `command`, or `None` if it is allowed but changes nothing, as a repeat does.
    pub fn apply(
        &self,
        asker: TokenHash,
        command: &Command,
        presence: &Presence,
        now: Time,
    ) -> Result<Option<Self>, Refused> {
        let seat = self.seat_of(asker).ok_or(Refused::Watching);
        let mut next = self.clone();
        match *command {
            Command::Join { ref name } => next.join(asker, name.clone()),
            Command::Rename { ref name } => next.rename(asker, name.clone()),
            Command::Claim { side } => next.claim(asker, side, presence)?,
            Command::AnswerClaim { id, grant } => next.answer_claim(seat?, id, grant, presence)?,
            Command::CancelClaim => next.cancel_claim(asker),
            Command::Leave if seat.clone()? == GUEST => next.empty_guest_seat(presence)?,
            Command::FreeSeat if seat.clone()? == HOST => next.empty_guest_seat(presence)?,
            Command::Leave | Command::FreeSeat => return Err(Refused::SeatFixed),
            Command::OfferSeat(pass) => next.offer_seat(seat?, pass, now),
            Command::TryPass(pass) => next.try_pass(asker, pass, now)?,
            Command::Notify(ref subscription) => next.subscribe(seat?, subscription.clone()),
            Command::ForgetSubscription(ref gone) => next.forget_subscription(seat?, gone),
            Command::Start => next.start(seat?, presence)?,
            Command::Sow { game, ply, pit } => next.sow(seat?, game, ply, pit, now)?,
            Command::Resign { game } => next.resign(seat?, game, now)?,
            Command::Rematch { game } => next.ask_for_rematch(seat?, game)?,
        }
        Ok((next != *self).then(|| next.next_version(now)))
    }

    /// The room after whatever happens unasked, as people come and go and time passes. `up_for`
    /// is how long the relay and its store have been working.
    pub fn settle(&self, presence: &Presence, now: Time, up_for: Duration) -> Option<Self> {
        let in_use = !presence.is_empty() && now >= self.used_at + USE_NOTED_EVERY;
        // Every open room is asked twice a second, and most are in the middle of a game.
        if !in_use && self.claim.is_none() && !self.guest_seat_can_pass() {
            return None;
        }
        let mut next = self.clone();
        next.reassign_guest_seat(presence, now, up_for);
        next.claim = next.open_claim(presence).cloned();
        (in_use || next != *self).then(|| next.next_version(now))
    }

    pub const fn protocol(&self) -> u32 {
        self.protocol
    }

    pub const fn version(&self) -> u64 {
        self.version
    }

    pub fn expires_at(&self) -> Time {
        let life = match self.phase() {
            Phase::Lobby => LOBBY_LIFE,
            Phase::Playing | Phase::Over => ROOM_LIFE,
        };
        self.used_at + USE_NOTED_EVERY + life
    }

    fn next_version(mut self, now: Time) -> Self {
        self.version = self.version.saturating_add(1);
        // A clock that is behind must not shorten the room's life.
        self.used_at = self.used_at.max(now);
        self.forget_expired_passes(now);
        self.forget_passing();
        self
    }
}
