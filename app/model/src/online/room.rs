//! A room as one tab knows it: the relay's last word, and what this player has done since.

use mancala_engine::{BySide, Game, Pit, Settings, Side};
use mancala_protocol::{Claim, ClientMessage, Code, Phase, Player, RefusalCode, RoomView};
use mancala_words::{Person, t};

use crate::input::Turn;
use crate::result::{self, GameResult};
use crate::route::ReviewLink;
use crate::saves::{KnownRoom, Mode, SavedGame};
use crate::seating::{Seating, given_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomState {
    room: RoomView,
    /// The relay's game, with the unconfirmed sowings played on it.
    game: Game,
    /// Sowings that are on show here but that the relay has not confirmed, oldest first.
    unconfirmed: Vec<Pit>,
    pending: Option<Action>,
    /// This player's answer to the open request for a seat, until the request is gone.
    answer: Option<(u64, bool)>,
    /// This watcher asked for a seat, and did not get it.
    turned_down: bool,
}

/// Asked of the relay again and again, until the room shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    Resign,
    Rematch,
}

/// A newer relay may play by rules that this app lacks. Its position is the truth all the same.
fn confirmed_game(room: &RoomView) -> Game {
    let replayed = Game::replay(Settings::new(room.seeds, room.first).start(), &room.moves);
    let agreed = replayed
        .ok()
        .filter(|game| game.position() == room.position);
    agreed.unwrap_or_else(|| Game::new(room.position))
}

impl RoomState {
    pub fn new(room: RoomView) -> Self {
        Self {
            game: confirmed_game(&room),
            room,
            unconfirmed: Vec::new(),
            pending: None,
            answer: None,
            turned_down: false,
        }
    }

    pub fn room(&self) -> &RoomView {
        &self.room
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seat(&self) -> Option<Side> {
        self.room.you.side()
    }

    pub fn local_sides(&self) -> BySide<bool> {
        BySide::from_fn(|side| self.seat() == Some(side))
    }

    fn player(&self, side: Side) -> Option<&Player> {
        self.room.players[side].as_ref()
    }

    pub fn is_online(&self, side: Side) -> bool {
        self.player(side).is_some_and(|player| player.online)
    }

    pub fn both_online(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.is_online(side))
    }

    pub fn has_asked_for_rematch(&self) -> bool {
        let is_listed = |seat| self.room.rematch.contains(&seat);
        self.pending == Some(Action::Rematch) || self.seat().is_some_and(is_listed)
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
        claim.filter(|claim| claim.yours).map(|claim| claim.side)
    }

    pub fn may_claim(&self, side: Side) -> bool {
        self.seat().is_none() && !self.is_online(side)
    }

    pub fn was_turned_down(&self) -> bool {
        self.turned_down
    }

    /// The result, once the relay says that the game is over, whatever the board shows.
    pub fn declared(&self) -> Option<GameResult> {
        let unexplained = || result::plain(self.room.position.winner());
        (self.room.phase == Phase::Over).then(|| self.room.result.unwrap_or_else(unexplained))
    }

    pub fn turn(&self) -> Turn {
        let to_move = self.game.position().to_move();
        match self.seat() {
            None => Turn::Watching,
            Some(_) if self.is_over() => Turn::Over,
            Some(_) if self.pending == Some(Action::Resign) => Turn::Resigned,
            seat if seat == to_move && self.room.phase == Phase::Playing => Turn::Yours,
            Some(_) => Turn::Theirs,
        }
    }

    /// The last sowing may be on show before the relay has confirmed the end.
    fn is_over(&self) -> bool {
        result::of(&self.game.position(), self.declared()).is_some()
    }

    pub fn seating(&self) -> Seating {
        let name = |side: Side| {
            let given = self.name_of(side).map(given_name);
            match self.seat() {
                Some(seat) if seat == side => Person::You,
                Some(_) => given.unwrap_or(Person::Friend),
                None => self.name_in_room(side),
            }
        };
        Seating {
            bottom: self.seat().unwrap_or(Side::South),
            names: BySide::from_fn(name),
            faces: None,
        }
    }

    /// What onlookers call a player: their own name, or else the host or the guest.
    pub fn name_in_room(&self, side: Side) -> Person {
        match (self.name_of(side), side) {
            (Some(name), _) => given_name(name),
            (None, Side::South) => Person::Named(t!(lobby_host)),
            (None, Side::North) => Person::Named(t!(lobby_guest)),
        }
    }

    pub fn name_of(&self, side: Side) -> Option<&str> {
        self.player(side)?.name.as_deref()
    }

    pub fn sow(&mut self, pit: Pit) {
        if self.turn() == Turn::Yours && self.game.sow(pit).is_ok() {
            self.unconfirmed.push(pit);
        }
    }

    pub fn request(&mut self, action: Action) {
        self.pending = Some(action).filter(|&action| self.allows(action));
    }

    /// The one message that the relay still has to accept. Sending it twice does no harm.
    pub fn next_message(&self) -> Option<ClientMessage> {
        let (game, ply) = (self.room.game, self.room.moves.len());
        if let Some(&pit) = self.unconfirmed.first() {
            return Some(ClientMessage::Sow { game, ply, pit });
        }
        if let Some((id, grant)) = self.answer {
            return Some(ClientMessage::AnswerClaim { id, grant });
        }
        Some(match self.pending? {
            Action::Start => ClientMessage::Start,
            Action::Resign => ClientMessage::Resign { game },
            Action::Rematch => ClientMessage::Rematch { game },
        })
    }

    pub fn receive(&mut self, room: RoomView) {
        let same_game = room.game == self.room.game && room.you == self.room.you;
        let expected = [&self.room.moves[..], &self.unconfirmed].concat();
        let goes_on = room.moves.len() >= self.room.moves.len() && room.phase == Phase::Playing;
        let still_unconfirmed = expected.strip_prefix(&room.moves[..]);
        let still_unconfirmed = still_unconfirmed.filter(|_| same_game && goes_on);
        let asked = self.claimed();
        self.room = room;
        self.replay(still_unconfirmed.unwrap_or_default());

        let open_claim = self.room.claim.as_ref().map(|claim| claim.id);
        self.answer = self.answer.filter(|&(id, _)| open_claim == Some(id));
        let empty_handed = self.seat().is_none() && self.claimed().is_none() && !self.both_online();
        self.turned_down = empty_handed && (self.turned_down || asked.is_some());
        self.pending = self.pending.filter(|&it| same_game && self.allows(it));
    }

    /// Gives up what the relay has refused, unless trying again could help.
    pub fn refused(&mut self, code: RefusalCode) {
        if !matches!(code, RefusalCode::Unavailable | RefusalCode::TooFast) {
            self.replay(&[]);
            (self.pending, self.answer) = (None, None);
        }
    }

    /// Starts again from the relay's game, and keeps as many of `pits` as still follow from it.
    fn replay(&mut self, pits: &[Pit]) {
        self.game = confirmed_game(&self.room);
        self.unconfirmed.clear();
        for &pit in pits {
            if self.game.position().to_move() != self.seat() || self.game.sow(pit).is_err() {
                break;
            }
            self.unconfirmed.push(pit);
        }
    }

    fn allows(&self, action: Action) -> bool {
        self.seat().is_some_and(|seat| match action {
            Action::Start => self.room.phase == Phase::Lobby,
            Action::Resign => self.room.phase == Phase::Playing,
            Action::Rematch => self.is_over() && !self.room.rematch.contains(&seat),
        })
    }

    pub fn known_room(&self, code: &Code) -> Option<KnownRoom> {
        let side = self.seat()?;
        Some(KnownRoom {
            code: code.clone(),
            side,
            rival: self.name_of(side.rival()).map(String::from),
            in_lobby: self.room.phase == Phase::Lobby,
            recorded: None,
            elsewhere: false,
            position: Some(self.room.position),
        })
    }

    pub fn review(&self) -> ReviewLink {
        ReviewLink {
            game: self.game.clone(),
            side: self.seating().bottom,
            neutral: self.seat().is_none(),
            declared: result::beyond_board(&self.game.position(), self.declared()),
        }
    }

    /// The game for this player's history, once the relay says that it is over.
    pub fn finished_game(&self, code: &Code, played: u64) -> Option<SavedGame> {
        self.declared()?;
        let KnownRoom { side, rival, .. } = self.known_room(code)?;
        let ReviewLink { game, declared, .. } = self.review();
        // Codes are used again, so the moves help to tell two rooms' games apart.
        let fingerprint = SavedGame::fingerprint(&self.room.moves);
        Some(SavedGame {
            id: format!("{code}-{}-{}-{fingerprint}", self.room.game, side.as_str()),
            mode: Mode::Online,
            level: None,
            players: None,
            wins: None,
            rival,
            side,
            game,
            declared,
            hinted: false,
            undone: false,
            revision: 0,
            played,
        })
    }
}

#[cfg(test)]
mod tests;
