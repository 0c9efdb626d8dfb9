//! What a player has done that the relay has yet to accept.

use mancala_engine::Pit;
use mancala_protocol::{ClientMessage, Detail, DetailedRefusal, Phase, RefusalCode};

use super::{RoomState, confirmed_game};
use crate::input::Turn;
use crate::saves::Command;

/// Asked of the relay again and again, until the room shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    Resign,
    Rematch,
}

impl RoomState {
    /// The command that would sow `pit`, if it can be sown.
    pub fn sowing(&self, pit: Pit) -> Option<ClientMessage> {
        let is_legal = self.turn() == Turn::Yours && self.game.position().check(pit).is_ok();
        let (game, ply) = (self.room.game, self.next_ply());
        is_legal.then_some(ClientMessage::Sow { game, ply, pit })
    }

    /// The command that asks for `action`, if it can be asked for.
    pub fn asking(&self, action: Action) -> Option<ClientMessage> {
        let is_new = self.allows(action) && !self.pending.contains(&action);
        is_new.then(|| self.message(action))
    }

    /// Shows `commands` as done, and keeps them to send. They may have been saved by another tab or
    /// before a reload, so any that is here already or no longer fits is passed over.
    pub fn adopt(&mut self, commands: &[ClientMessage]) {
        for command in commands {
            if let ClientMessage::Sow { game, ply, pit } = *command {
                let mut sown = self.room.moves.iter().chain(&self.unconfirmed);
                // The rest of a chain was chosen on a board that never came to be.
                if game == self.room.game && sown.nth(ply).is_some_and(|&other| other != pit) {
                    return;
                }
                if self.sowing(pit).as_ref() == Some(command) && self.game.sow(pit).is_ok() {
                    self.unconfirmed.push(pit);
                }
            }
            for action in [Action::Start, Action::Resign, Action::Rematch] {
                if self.asking(action).as_ref() == Some(command) {
                    self.pending.push(action);
                }
            }
        }
    }

    /// The one message that the relay still has to accept. Sending it twice does no harm.
    pub fn next_message(&self) -> Option<ClientMessage> {
        let (game, ply) = (self.room.game, self.room.moves.len());
        if let Some(&pit) = self.unconfirmed.first() {
            return Some(ClientMessage::Sow { game, ply, pit });
        }
        if let Some(&action) = self.pending.first() {
            return Some(self.message(action));
        }
        if let Some((id, grant)) = self.answer {
            return Some(ClientMessage::AnswerClaim { id, grant });
        }
        self.is_cancelling.then_some(ClientMessage::CancelClaim)
    }

    /// The oldest thing that the rival cannot see yet.
    pub fn unsent(&self) -> Option<Command> {
        Command::of(&self.next_message()?)
    }

    /// Gives up the commands if `refusal` is their final answer, and says whether it was. A refusal
    /// does not name its message, and one that a name or a reaction earned must not cost a move.
    pub fn refused(&mut self, refusal: &DetailedRefusal) -> bool {
        use Detail::*;
        let is_final = match (refusal.code, refusal.detail) {
            (RefusalCode::NotYourTurn | RefusalCode::IllegalMove | RefusalCode::StaleMove, _) => {
                !self.unconfirmed.is_empty()
            }
            (_, Watching | NotHost | PlayerMissing | AlreadyStarted | NotStarted) => true,
            (_, GameOver | GameNotOver) | (RefusalCode::NotAllowed, Unknown) => true,
            (_, NoSuchClaim) | (RefusalCode::BadMessage, _) => {
                (self.answer, self.is_cancelling) = (None, false);
                false
            }
            _ => false,
        };
        if is_final {
            self.replay(&[]);
            (self.pending, self.answer) = (Vec::new(), None);
        }
        is_final
    }

    /// Starts again from the relay's game, and keeps as many of `pits` as still follow from it.
    pub(super) fn replay(&mut self, pits: &[Pit]) {
        self.game = confirmed_game(&self.room, &self.extras);
        self.unconfirmed.clear();
        for &pit in pits {
            if self.game.position().to_move() != self.seat() || self.game.sow(pit).is_err() {
                break;
            }
            self.unconfirmed.push(pit);
        }
    }

    /// Drops each action that the room has come to show, or has made pointless.
    pub(super) fn review_pending(&mut self) {
        for action in std::mem::take(&mut self.pending) {
            if self.allows(action) {
                self.pending.push(action);
            }
        }
    }

    fn next_ply(&self) -> usize {
        self.room.moves.len() + self.unconfirmed.len()
    }

    fn message(&self, action: Action) -> ClientMessage {
        let game = self.room.game;
        match action {
            Action::Start => ClientMessage::Start,
            Action::Resign => ClientMessage::Resign { game },
            Action::Rematch => ClientMessage::Rematch { game },
        }
    }

    fn allows(&self, action: Action) -> bool {
        self.seat().is_some_and(|seat| match action {
            Action::Start => self.room.phase == Phase::Lobby,
            Action::Resign => self.room.phase == Phase::Playing && !self.is_over(),
            Action::Rematch => self.is_over() && !self.room.rematch.contains(&seat),
        })
    }
}
