//! What those in a room are told about it.

use mancala_engine::BySide;
use mancala_protocol::{Claim, Player, Role, RoomSummary, RoomView};

use super::state::{Room, RoomPhase};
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
            seeds: self.settings.seeds,
            first: self.settings.first,
            moves: self.game.moves().clone(),
            position: self.game.position(),
            result: self.result(),
            score: self.score,
            rematch: match self.phase {
                RoomPhase::Over { rematch, .. } => rematch.into_iter().collect(),
                RoomPhase::Lobby | RoomPhase::Playing => Vec::new(),
            },
            players: BySide::from_fn(player),
            watchers: u32::try_from(self.watchers(presence).count()).unwrap_or(u32::MAX),
            claim,
        }
    }

    pub fn summary(&self) -> RoomSummary {
        let playing = self.phase == RoomPhase::Playing;
        RoomSummary {
            phase: self.phase(),
            turn: self.game.position().to_move().filter(|_| playing),
        }
    }
}
