//! Following all of a player's rooms at once, from outside them.

use mancala_engine::BySide;
use mancala_protocol::{Code, Phase, Player, RoomExtras, RoomView, SeatSummary, Seats};
use serde::Deserialize;

use super::retry::retry_delay_ms;
use super::room::RoomState;
use crate::json;
use crate::saves::{KnownRoom, Rooms, SavedGame};

/// A socket that has been silent for this long is pinged.
pub const QUIET_MS: u32 = 10_000;
/// One that then says nothing for this long, or takes this long to open, is dead.
pub const PATIENCE_MS: u32 = 6000;

/// After this many sockets have failed though requests work, the relay is taken to have none.
const SOCKET_TRIES: u32 = 3;
const POLL_MS: u32 = 4000;
const HIDDEN_POLL_MS: u32 = 30_000;
const POLLS_BETWEEN_SOCKETS: u32 = 15;

/// A message on the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Seats(Seats),
    Pong,
    /// A refusal, or seats that cannot be read. Either way, nothing is being watched.
    Trouble,
    Other,
}

impl Heard {
    pub fn parse(text: &str) -> Self {
        #[derive(Deserialize)]
        struct Head {
            r#type: String,
        }
        let head = json::read::<Head>(text);
        match head.as_ref().map(|head| head.r#type.as_str()) {
            Some("seats") => json::read(text).map_or(Self::Trouble, Self::Seats),
            Some("pong") => Self::Pong,
            Some("error") => Self::Trouble,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    OpenSocket,
    /// Ask by a request, after this many milliseconds.
    Ask(u32),
}

/// What to try next. A socket follows only a request that has worked, since Firefox delays each
/// socket that follows a failed one.
#[derive(Clone, Debug, Default)]
pub struct Attempts {
    failed_sockets: u32,
    failed_requests: u32,
    polls: u32,
}

impl Attempts {
    /// `has_lasted` if it lived to answer a ping.
    pub fn socket_ended(&mut self, has_lasted: bool, random: u32) -> Step {
        self.failed_sockets = if has_lasted {
            0
        } else {
            self.failed_sockets + 1
        };
        Step::Ask(retry_delay_ms(
            self.failed_sockets.min(SOCKET_TRIES) / 2,
            random,
        ))
    }

    pub fn request_failed(&mut self, random: u32) -> Step {
        let wait = retry_delay_ms(self.failed_requests, random);
        // An outage is no sign that the relay lacks sockets.
        self.failed_sockets = 0;
        self.failed_requests = self.failed_requests.saturating_add(1);
        Step::Ask(wait)
    }

    pub fn request_answered(&mut self, is_hidden: bool) -> Step {
        self.failed_requests = 0;
        if self.failed_sockets < SOCKET_TRIES || self.polls == POLLS_BETWEEN_SOCKETS {
            self.polls = 0;
            return Step::OpenSocket;
        }
        self.polls += 1;
        Step::Ask(if is_hidden { HIDDEN_POLL_MS } else { POLL_MS })
    }
}

/// The rooms to ask about. There are none if the `open` room, which has its own socket, is all.
pub fn codes(rooms: &Rooms, open: Option<&Code>) -> Vec<Code> {
    let seated = rooms.list().iter().filter(|room| !room.elsewhere);
    let mut codes: Vec<_> = seated.map(|room| room.code.clone()).collect();
    if codes.iter().all(|code| Some(code) == open) {
        codes.clear();
    }
    codes
}

/// The room as `seat` shows it, and its game if that is over. `None` if it says too little, or is
/// older than what is `known`: a tab that was frozen must not bring back a game since deleted.
pub fn news(
    seat: &SeatSummary,
    known: &KnownRoom,
    now_ms: u64,
) -> Option<(KnownRoom, Option<SavedGame>)> {
    let room = view(seat)?;
    let recorded = known.recorded.as_ref().and_then(|id| id.split('-').nth(1));
    let recorded = recorded.and_then(|number| number.parse().ok());
    if (Some(room.game), room.phase == Phase::Over) < (recorded, true) {
        return None;
    }
    let mut extras = RoomExtras::default();
    (extras.start, extras.is_match) = (seat.start, seat.is_match);
    let state = RoomState::new(room, extras);
    let finished = state.finished_game(&seat.code, seat.ended.unwrap_or(now_ms));
    Some((state.known_room(&seat.code)?, finished))
}

fn view(seat: &SeatSummary) -> Option<RoomView> {
    let names = seat.names.as_ref()?;
    let player = |side| Player {
        name: names[side].clone(),
        online: false,
    };
    Some(RoomView {
        version: 0,
        you: Some(seat.side).into(),
        phase: seat.phase,
        game: seat.game?,
        seeds: seat.seeds?,
        first: seat.first?,
        moves: seat.moves.clone()?,
        position: seat.position?,
        result: seat.result,
        score: seat.score.unwrap_or_default(),
        rematch: seat.rematch.clone(),
        players: BySide::from_fn(|side| Some(player(side))),
        watchers: 0,
        claim: None,
    })
}

#[cfg(test)]
mod tests {
    use mancala_engine::Side;

    use super::*;
    use crate::result;
    use crate::saves::known_room;
    use crate::testing::{code, seat};

    fn resigned() -> SeatSummary {
        let mut seat = seat(1, "36");
        (seat.phase, seat.result) = (Phase::Over, Some(result::resignation(Side::North)));
        seat.ended = Some(1234);
        seat
    }

    #[test]
    fn a_finished_game_has_the_relays_time_and_the_rivals_name() {
        let (room, game) = news(&resigned(), &known_room(1, ""), 9999).unwrap();
        let game = game.unwrap();
        assert_eq!((game.played, game.game.ply()), (1234, 2));
        assert_eq!(game.result(), Some(result::resignation(Side::North)));
        assert_eq!(
            [room.rival, game.rival],
            [Some("Kofi".into()), Some("Kofi".into())]
        );
    }

    #[test]
    fn a_game_with_other_rules_keeps_its_start_and_its_board() {
        let (mut seat, game) = (resigned(), crate::testing::game("4/oware", "36"));
        (seat.start, seat.position) = (Some(game.start()), Some(game.position()));
        let (room, saved) = news(&seat, &known_room(1, ""), 0).unwrap();
        assert_eq!((room.position, saved.unwrap().game), (seat.position, game));
    }

    #[test]
    fn old_news_does_not_undo_the_end_of_a_game() {
        let (mut known, game) = news(&resigned(), &known_room(1, ""), 0).unwrap();
        known.recorded = game.map(|game| game.id);
        let mut playing = seat(1, "3");
        assert_eq!(news(&playing, &known, 0), None);
        assert!(news(&resigned(), &known, 0).is_some());
        playing.game = Some(2);
        assert!(matches!(news(&playing, &known, 0), Some((_, None))));
    }

    #[test]
    fn an_older_relays_entry_changes_no_save() {
        let bare = SeatSummary::new(code(1), Side::South, Phase::Over, None);
        assert_eq!(news(&bare, &known_room(1, ""), 0), None);
    }

    #[test]
    fn the_open_room_alone_needs_no_watching() {
        let mut rooms = Rooms::default();
        rooms.keep(known_room(1, ""));
        rooms.keep(KnownRoom {
            elsewhere: true,
            ..known_room(3, "")
        });
        assert_eq!(codes(&rooms, Some(&code(1))), []);
        assert_eq!(codes(&rooms, None), [code(1)]);
        rooms.keep(known_room(2, ""));
        assert_eq!(codes(&rooms, Some(&code(1))), [code(2), code(1)]);
    }

    #[test]
    fn no_socket_is_tried_until_a_request_has_worked() {
        let mut attempts = Attempts::default();
        assert_eq!(attempts.socket_ended(true, 0), Step::Ask(200));
        let waits = [0; 7].map(|random| attempts.request_failed(random));
        assert_eq!(
            waits,
            [200, 400, 800, 1600, 3200, 4000, 4000].map(Step::Ask)
        );
        assert_eq!(attempts.request_answered(false), Step::OpenSocket);
    }

    #[test]
    fn a_relay_without_the_socket_is_polled_and_tried_again_now_and_then() {
        let (mut attempts, mut sockets) = (Attempts::default(), 0);
        let mut step = Step::OpenSocket;
        for _ in 0..34 {
            if step == Step::OpenSocket {
                sockets += 1;
                attempts.socket_ended(false, 0);
            }
            step = attempts.request_answered(false);
        }
        assert_eq!((sockets, step), (4, Step::OpenSocket));
        attempts.socket_ended(false, 0);
        assert_eq!(attempts.request_answered(false), Step::Ask(POLL_MS));
        assert_eq!(attempts.request_answered(true), Step::Ask(HIDDEN_POLL_MS));
    }

    #[test]
    fn seats_that_cannot_be_read_are_not_taken_for_none() {
        let heard = |rooms| Heard::parse(&format!(r#"{{"type":"seats","rooms":{rooms}}}"#));
        assert_eq!(heard("[]"), Heard::Seats(Seats::new(vec![])));
        assert_eq!(heard(r#"[{"phase":"paused"}]"#), Heard::Trouble);
        assert_eq!(Heard::parse(r#"{"type":"gossip"}"#), Heard::Other);
    }
}
