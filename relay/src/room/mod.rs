//! What a room allows. Nothing here does I/O or reads a clock: a room, who is asking, who is
//! present and the time go in, and the next room or a refusal comes out.

mod format;
mod play;
mod seats;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod visitor;

use std::time::Duration;

use mancala_engine::{BySide, Game, Pit, Seeds, Settings, Side};
use mancala_protocol::Phase;

pub use state::Room;
pub use view::Viewpoint;
pub use visitor::{DisplayName, Presence, TokenHash, Visitor};

use crate::clock::Time;
use crate::refused::Refused;
use state::{HOST, RoomPhase};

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
    Start,
    Sow { game: u32, ply: usize, pit: Pit },
    Resign { game: u32 },
    Rematch { game: u32 },
}

impl Room {
    pub fn new(host: Visitor, seeds: Seeds, now: Time) -> Self {
        let settings = Settings::new(seeds, HOST);
        let mut seats = BySide::default();
        seats[HOST] = Some(host);
        Self {
            protocol: 1,
            version: 1,
            used_at: now,
            seats,
            guest_left_at: None,
            claim: None,
            settings,
            game_number: 1,
            game: Game::new(settings.start()),
            phase: RoomPhase::Lobby,
            score: BySide::default(),
        }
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
            Command::Start => next.start(seat?, presence)?,
            Command::Sow { game, ply, pit } => next.sow(seat?, game, ply, pit)?,
            Command::Resign { game } => next.resign(seat?, game)?,
            Command::Rematch { game } => next.ask_for_rematch(seat?, game)?,
        }
        Ok((next != *self).then(|| next.next_version(now)))
    }

    /// The room after whatever happens unasked, as people come and go and time passes.
    pub fn settle(&self, presence: &Presence, now: Time) -> Option<Self> {
        let in_use = !presence.is_empty() && now >= self.used_at + USE_NOTED_EVERY;
        // Every open room is asked twice a second, and most are in the middle of a game.
        if !in_use && self.claim.is_none() && self.phase != RoomPhase::Lobby {
            return None;
        }
        let mut next = self.clone();
        next.reassign_guest_seat(presence, now);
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
        self
    }
}
