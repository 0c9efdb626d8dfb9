//! One tab's stay in a room: the relay's last word, and what this player has done since.

use mancala_engine::{BySide, Game, Pit, Settings, Side};
use mancala_protocol::{Claim, ClientMessage, Code, Ending, Phase, Player, RefusalCode, RoomView};

use crate::saves::{KnownRoom, Mode, Record};
use crate::seating::{Name, Seating};
use crate::session::{Controller, Session};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    room: RoomView,
    /// Sowings that are on show here but that the relay has not confirmed, oldest first.
    unconfirmed: Vec<Pit>,
    wish: Option<Wish>,
    /// This player's answer to the open request for a seat, until the request is gone.
    answer: Option<(u64, bool)>,
    /// This watcher asked for a seat, and did not get it.
    turned_down: bool,
}

/// Asked of the relay again and again, until the room shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Start,
    Resign,
    Rematch,
}

impl Visit {
    pub fn new(room: RoomView) -> Self {
        Self {
            room,
            unconfirmed: Vec::new(),
            wish: None,
            answer: None,
            turned_down: false,
        }
    }

    pub fn room(&self) -> &RoomView {
        &self.room
    }

    pub fn seat(&self) -> Option<Side> {
        self.room.you.side()
    }

    pub fn rival(&self) -> Option<&Player> {
        self.room.players[self.seat()?.rival()].as_ref()
    }

    pub fn is_online(&self, side: Side) -> bool {
        self.room.players[side]
            .as_ref()
            .is_some_and(|player| player.online)
    }

    pub fn has_asked_for_rematch(&self) -> bool {
        self.wish == Some(Wish::Rematch)
            || self
                .seat()
                .is_some_and(|seat| self.room.rematch.contains(&seat))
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
        self.room
            .claim
            .as_ref()
            .filter(|claim| claim.yours)
            .map(|claim| claim.side)
    }

    pub fn was_turned_down(&self) -> bool {
        self.turned_down
    }

    pub fn resigned(&self) -> Option<Side> {
        let result = self
            .room
            .result
            .filter(|result| result.reason == Ending::Resigned)?;
        result.winner.map(Side::rival)
    }

    /// The game with this player's unconfirmed sowings in it.
    pub fn session(&self) -> Session {
        let start = Settings::new(self.room.seeds, self.room.first).start();
        let moves = [&self.room.moves[..], &self.unconfirmed].concat();
        // A newer relay may play by rules that this app lacks, and its position is still the truth.
        let game = Game::replay(start, &moves).unwrap_or_else(|_| Game::new(self.room.position));
        match self.seat() {
            Some(seat) => Session::against(game, seat, Controller::Remote),
            None => Session {
                game,
                controllers: BySide::from_fn(|_| Controller::Remote),
            },
        }
    }

    pub fn may_sow(&self) -> bool {
        self.room.phase == Phase::Playing && self.wish.is_none() && self.session().awaits_local()
    }

    pub fn seating(&self) -> Seating {
        let name = |side: Side| {
            let given = self.room.players[side]
                .as_ref()
                .and_then(|player| player.name.as_deref().map(words::short_name));
            match self.seat() {
                Some(seat) if seat == side => Name::You,
                Some(_) => Name::Other(given.unwrap_or_else(|| words::FRIEND.into())),
                None => Name::Other(given.unwrap_or_else(|| side.to_string())),
            }
        };
        Seating {
            bottom: self.seat().unwrap_or(Side::South),
            names: BySide::from_fn(name),
        }
    }

    pub fn sow(&mut self, pit: Pit) {
        if self.may_sow() && self.session().sown(Controller::Local, pit).is_some() {
            self.unconfirmed.push(pit);
        }
    }

    pub fn wish(&mut self, wish: Wish) {
        self.wish = Some(wish).filter(|&wish| self.is_open(wish));
    }

    /// The one message that the relay still has to accept. Sending it twice does no harm.
    pub fn owed(&self) -> Option<ClientMessage> {
        let game = self.room.game;
        if let Some(&pit) = self.unconfirmed.first() {
            return Some(ClientMessage::Sow {
                game,
                ply: self.room.moves.len(),
                pit,
            });
        }
        if let Some((id, grant)) = self.answer {
            return Some(ClientMessage::AnswerClaim { id, grant });
        }
        Some(match self.wish? {
            Wish::Start => ClientMessage::Start,
            Wish::Resign => ClientMessage::Resign { game },
            Wish::Rematch => ClientMessage::Rematch { game },
        })
    }

    pub fn hear(&mut self, room: RoomView) {
        let same_game = room.game == self.room.game && room.you == self.room.you;
        let expected = [&self.room.moves[..], &self.unconfirmed].concat();
        let confirmed = room.moves.len() >= self.room.moves.len();
        self.unconfirmed = match expected.strip_prefix(&room.moves[..]) {
            Some(rest) if same_game && confirmed && room.phase == Phase::Playing => rest.to_vec(),
            _ => Vec::new(),
        };
        let asked = self.claimed();
        self.room = room;
        let open_claim = self.room.claim.as_ref().map(|claim| claim.id);
        self.answer = self.answer.filter(|&(id, _)| open_claim == Some(id));
        let still_away = Side::BOTH.into_iter().any(|side| !self.is_online(side));
        let empty_handed = self.seat().is_none() && self.claimed().is_none() && still_away;
        self.turned_down = empty_handed && (self.turned_down || asked.is_some());
        self.wish = self.wish.filter(|&wish| same_game && self.is_open(wish));
    }

    /// Gives up what the relay has refused, unless trying again could help.
    pub fn refused(&mut self, code: RefusalCode) {
        if !matches!(code, RefusalCode::Unavailable | RefusalCode::TooFast) {
            self.unconfirmed.clear();
            (self.wish, self.answer) = (None, None);
        }
    }

    fn is_open(&self, wish: Wish) -> bool {
        let Some(seat) = self.seat() else {
            return false;
        };
        match wish {
            Wish::Start => self.room.phase == Phase::Lobby,
            Wish::Resign => self.room.phase == Phase::Playing,
            // The last sowing may be on show before the relay has confirmed the end.
            Wish::Rematch => {
                let over = self.room.phase == Phase::Over || self.session().mover().is_none();
                over && !self.room.rematch.contains(&seat)
            }
        }
    }

    pub fn known_room(&self, code: &Code) -> Option<KnownRoom> {
        let rival = self.rival().and_then(|rival| rival.name.clone());
        Some(KnownRoom {
            code: code.clone(),
            side: self.seat()?,
            rival,
        })
    }

    /// The game for this player's history, once the relay says that it is over.
    pub fn record(&self, code: &Code, played: u64) -> Option<Record> {
        let KnownRoom { side, rival, .. } = self.known_room(code)?;
        let RoomView {
            phase, game, moves, ..
        } = &self.room;
        // Codes are used again, so the moves help to tell two rooms' games apart.
        let fingerprint = moves.iter().fold(0u32, |sum, pit| {
            sum.wrapping_mul(7).wrapping_add(pit.number().into())
        });
        (*phase == Phase::Over).then(|| Record {
            id: format!("{code}-{game}-{}-{fingerprint}", side.as_str()),
            mode: Mode::Online,
            level: None,
            rival,
            side,
            game: self.session().game,
            resigned: self.resigned(),
            hinted: false,
            undone: false,
            played,
        })
    }
}

#[cfg(test)]
mod tests {
    use mancala_protocol::Role;

    use super::*;
    use crate::testing::{game, pit};

    fn room(moves: &str) -> RoomView {
        let game = game("4", moves);
        RoomView {
            version: 1,
            you: Role::South,
            phase: Phase::Playing,
            game: 1,
            seeds: Default::default(),
            first: Side::South,
            moves: game.moves().clone(),
            position: game.position(),
            result: None,
            score: BySide::default(),
            rematch: Vec::new(),
            players: BySide::from_fn(|_| {
                Some(Player {
                    name: None,
                    online: true,
                })
            }),
            watchers: 0,
            claim: None,
        }
    }

    fn sown(pits: &[u8]) -> Visit {
        let mut visit = Visit::new(room(""));
        pits.iter().for_each(|&number| visit.sow(pit(number)));
        visit
    }

    fn owes(visit: &Visit, ply: usize, number: u8) -> bool {
        visit.owed()
            == Some(ClientMessage::Sow {
                game: 1,
                ply,
                pit: pit(number),
            })
    }

    #[test]
    fn a_chain_sown_in_a_tunnel_shows_at_once_and_is_sent_in_order() {
        let mut visit = sown(&[3, 6, 1]);
        assert_eq!(visit.session().game, game("4", "36"));
        visit.hear(room(""));
        assert!(owes(&visit, 0, 3));
        visit.hear(room("3"));
        assert!(owes(&visit, 1, 6));
        visit.hear(room("361"));
        assert!(visit.owed().is_none());
        assert_eq!(visit.session().game, game("4", "361"));
    }

    #[test]
    fn another_tabs_sowing_replaces_this_ones() {
        let mut visit = sown(&[3, 6]);
        visit.hear(room("1"));
        assert!(visit.owed().is_none());
        assert_eq!(visit.session().game, game("4", "1"));
    }

    #[test]
    fn a_sowing_outlasts_a_store_that_is_down_but_not_a_refusal() {
        let mut visit = sown(&[1]);
        visit.refused(RefusalCode::Unavailable);
        assert!(owes(&visit, 0, 1));
        visit.refused(RefusalCode::StaleMove);
        assert_eq!(visit.session().game, game("4", ""));
    }

    #[test]
    fn an_answer_about_a_seat_is_sent_until_the_request_is_gone() {
        let claim = Some(Claim {
            id: 7,
            side: Side::North,
            name: None,
            yours: false,
        });
        let mut visit = Visit::new(RoomView { claim, ..room("") });
        visit.answer_claim(false);
        visit.hear(visit.room.clone());
        assert!(visit.claim_to_answer().is_none());
        assert!(
            visit.owed()
                == Some(ClientMessage::AnswerClaim {
                    id: 7,
                    grant: false
                })
        );
        visit.hear(room(""));
        assert!(visit.owed().is_none());
    }

    #[test]
    fn a_resignation_never_reaches_the_next_game() {
        let mut visit = sown(&[]);
        visit.wish(Wish::Resign);
        assert!(visit.owed() == Some(ClientMessage::Resign { game: 1 }));
        visit.hear(RoomView {
            game: 2,
            ..room("")
        });
        assert!(visit.owed().is_none());
    }
}
