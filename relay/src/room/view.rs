//! What those in a room are told about it.

use mancala_engine::{BySide, Moves, Position, Side};
use mancala_protocol::{Claim, Code, Player, Role, RoomExtras, RoomSummary, RoomView, SeatSummary};

use super::state::{GUEST, Room, RoomPhase};
use super::visitor::{DisplayName, Presence, TokenHash};

/// All that makes one socket's view differ from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    role: Role,
    claiming: bool,
}

impl Room {
    pub fn viewpoint(&self, token_hash: TokenHash) -> Viewpoint {
        Viewpoint {
            role: self.seat_of(token_hash).into(),
            claiming: self.is_claimed_by(token_hash),
        }
    }

    pub fn view(&self, viewpoint: Viewpoint, presence: &Presence) -> RoomView {
        let player = |side| {
            self.seats[side].as_ref().map(|seat| Player {
                name: seat.name.as_ref().map(DisplayName::text),
                online: presence.has(seat.token_hash),
            })
        };
        let claim = self.open_claim(presence).map(|claim| Claim {
            id: claim.id,
            side: claim.side,
            name: presence
                .find(claim.token_hash)
                .and_then(|claimant| claimant.name.as_ref().map(DisplayName::text)),
            yours: viewpoint.claiming,
        });
        RoomView {
            version: self.version,
            you: viewpoint.role,
            phase: self.phase(),
            game: self.game_number,
            seeds: self.seeds,
            first: self.first(),
            moves: self.game.moves().clone(),
            position: self.game.position(),
            result: self.result(),
            score: self.score,
            rematch: self.rematch().into_iter().collect(),
            players: BySide::from_fn(player),
            watchers: u32::try_from(self.watchers(presence).count()).unwrap_or(u32::MAX),
            claim,
        }
    }

    pub fn extras(&self, viewpoint: Viewpoint) -> RoomExtras {
        let mut extras = RoomExtras::default();
        if self.protocol > 1 {
            extras.rules = Some(self.game.start().rules());
            extras.pace = Some(self.pace);
            extras.start = Some(self.game.start());
            (extras.fair, extras.is_match) = (self.is_fair(), self.is_match);
        }
        extras.ended = self.ended().map(|time| time.0);
        extras.alerts = viewpoint.role.side().is_some_and(|s| self.has_alerts(s));
        extras
    }

    pub fn seat_entry(&self, code: &Code, who: TokenHash) -> Option<SeatSummary> {
        self.seat_entry_with(code, who, self.game.start(), self.game.moves().clone())
    }

    /// `start` and `moves` are how the game came to its present position.
    pub(super) fn seat_entry_with(
        &self,
        code: &Code,
        who: TokenHash,
        start: Position,
        moves: Moves,
    ) -> Option<SeatSummary> {
        let (side, RoomSummary { phase, turn }) = (self.seat_of(who)?, self.summary());
        let mut entry = SeatSummary::new(code.clone(), side, phase, turn);
        entry.pace = Some(self.pace);
        entry.game = Some(self.game_number);
        entry.seeds = Some(self.seeds);
        entry.first = start.to_move();
        entry.moves = Some(moves);
        entry.start = (self.protocol > 1).then_some(start);
        entry.position = Some(self.game.position());
        entry.result = self.result();
        entry.ended = self.ended().map(|time| time.0);
        (entry.is_match, entry.score) = (self.is_match, self.is_match.then_some(self.score));
        entry.names = Some(BySide::from_fn(|side| self.name(side)));
        entry.guest = Some(self.seats[GUEST].is_some());
        entry.rematch = self.rematch().into_iter().collect();
        entry.alerts = self.has_alerts(side);
        Some(entry)
    }

    fn has_alerts(&self, side: Side) -> bool {
        let seat = self.seats[side].as_ref();
        seat.is_some_and(|seat| seat.subscription.is_some())
    }

    pub fn summary(&self) -> RoomSummary {
        let playing = self.phase == RoomPhase::Playing;
        RoomSummary {
            phase: self.phase(),
            turn: self.game.position().to_move().filter(|_| playing),
        }
    }
}
