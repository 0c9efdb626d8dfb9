//! Starting, playing and ending the games in a room.

use mancala_engine::{BySide, Game, Pit, Settings, Side};
use mancala_protocol::{Ending, GameResult, MATCH_GAMES, Phase};

use super::state::{HOST, Room, RoomPhase};
use super::visitor::Presence;
use crate::clock::Time;
use crate::refused::Refused;

impl Room {
    pub(super) fn first(&self) -> Side {
        self.game.start().to_move().unwrap_or(HOST)
    }

    /// Whether the seeds and the opener say all that there is to know of the game's start.
    pub(super) fn is_usual_kalah(&self) -> bool {
        self.game.start() == Settings::new(self.seeds, self.first()).start()
    }

    pub(super) fn is_fair(&self) -> bool {
        Settings::of(&self.game.start()).is_none()
    }

    pub(super) const fn phase(&self) -> Phase {
        match self.phase {
            RoomPhase::Lobby => Phase::Lobby,
            RoomPhase::Playing => Phase::Playing,
            RoomPhase::Over { .. } => Phase::Over,
        }
    }

    pub(super) fn result(&self) -> Option<GameResult> {
        let RoomPhase::Over { resigned, .. } = self.phase else {
            return None;
        };
        let (winner, reason) = match resigned {
            Some(side) => (Some(side.rival()), Ending::Resigned),
            None => (self.game.position().winner(), Ending::Seeds),
        };
        Some(GameResult { winner, reason })
    }

    pub(super) const fn ended(&self) -> Option<Time> {
        match self.phase {
            RoomPhase::Over { ended, .. } => ended,
            RoomPhase::Lobby | RoomPhase::Playing => None,
        }
    }

    pub(super) const fn rematch(&self) -> Option<Side> {
        match self.phase {
            RoomPhase::Over { rematch, .. } => rematch,
            RoomPhase::Lobby | RoomPhase::Playing => None,
        }
    }

    pub(super) fn start(&mut self, side: Side, presence: &Presence) -> Result<(), Refused> {
        if side != HOST {
            return Err(Refused::NotHost);
        }
        if self.phase != RoomPhase::Lobby {
            return Err(Refused::AlreadyStarted);
        }
        if Side::BOTH.iter().any(|&s| !self.is_online(s, presence)) {
            return Err(Refused::PlayerMissing);
        }
        self.phase = RoomPhase::Playing;
        Ok(())
    }

    pub(super) fn sow(
        &mut self,
        side: Side,
        game: u32,
        ply: usize,
        pit: Pit,
        now: Time,
    ) -> Result<(), Refused> {
        self.require_game(game)?;
        if self.game.moves().get(ply) == Some(&pit) {
            return Ok(());
        }
        if ply != self.game.ply() {
            return Err(Refused::Stale);
        }
        self.require_playing()?;
        if self.game.position().to_move() != Some(side) {
            return Err(Refused::NotYourTurn);
        }
        self.game.sow(pit)?;
        if self.game.position().is_over() {
            self.finish(None, now);
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, side: Side, game: u32, now: Time) -> Result<(), Refused> {
        self.require_game(game)?;
        if matches!(self.phase, RoomPhase::Over { resigned, .. } if resigned == Some(side)) {
            return Ok(());
        }
        self.require_playing()?;
        self.finish(Some(side), now);
        Ok(())
    }

    pub(super) fn ask_for_rematch(&mut self, side: Side, game: u32) -> Result<(), Refused> {
        // A repeat of the request that began the present game.
        if game > 0 && game.checked_add(1) == Some(self.game_number) {
            return Ok(());
        }
        self.require_game(game)?;
        let RoomPhase::Over { rematch, .. } = &mut self.phase else {
            return Err(Refused::GameNotOver);
        };
        if rematch.replace(side) == Some(side.rival()) {
            self.begin_next_game();
        }
        Ok(())
    }

    fn begin_next_game(&mut self) {
        if self.is_match && self.game_number.is_multiple_of(MATCH_GAMES) {
            self.score = BySide::default();
        }
        self.game = Game::new(self.game.start().with_mover(self.first().rival()));
        self.game_number = self.game_number.saturating_add(1);
        self.phase = RoomPhase::Playing;
    }

    fn finish(&mut self, resigned: Option<Side>, now: Time) {
        self.phase = RoomPhase::Over {
            resigned,
            rematch: None,
            ended: Some(now),
        };
        if let Some(winner) = self.result().and_then(|result| result.winner) {
            self.score[winner] = self.score[winner].saturating_add(1);
        }
    }

    fn require_game(&self, game: u32) -> Result<(), Refused> {
        (game == self.game_number)
            .then_some(())
            .ok_or(Refused::Stale)
    }

    const fn require_playing(&self) -> Result<(), Refused> {
        match self.phase {
            RoomPhase::Lobby => Err(Refused::NotStarted),
            RoomPhase::Playing => Ok(()),
            RoomPhase::Over { .. } => Err(Refused::GameOver),
        }
    }
}
