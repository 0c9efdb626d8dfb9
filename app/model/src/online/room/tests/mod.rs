mod games;

use mancala_protocol::{Claim, ClientMessage, Detail, DetailedRefusal, RefusalCode, Role};

use super::*;
use crate::saves::Command;
use crate::testing::{game, pit, room};

impl RoomState {
    /// A live room that plays Kalah from the usual start.
    pub(crate) fn of(room: RoomView) -> Self {
        Self::new(room, RoomExtras::default())
    }

    pub(crate) fn paced(room: RoomView, pace: Option<Pace>) -> Self {
        let mut extras = RoomExtras::default();
        extras.pace = pace;
        Self::new(room, extras)
    }

    pub(crate) fn hear(&mut self, room: RoomView) {
        self.receive(room, self.extras.clone());
    }

    fn sow(&mut self, pit: Pit) {
        self.adopt(self.sowing(pit).as_slice());
    }

    fn request(&mut self, action: Action) {
        self.adopt(self.asking(action).as_slice());
    }
}

fn refusal(code: RefusalCode, detail: Detail) -> DetailedRefusal {
    DetailedRefusal::new(code, "", detail)
}

fn sown(pits: &[u8]) -> RoomState {
    let mut state = RoomState::of(room(""));
    pits.iter().for_each(|&number| state.sow(pit(number)));
    state
}

fn sends(state: &RoomState, ply: usize, number: u8) -> bool {
    state.next_message()
        == Some(ClientMessage::Sow {
            game: 1,
            ply,
            pit: pit(number),
        })
}

#[test]
fn a_chain_sown_in_a_tunnel_shows_at_once_and_is_sent_in_order() {
    let mut state = sown(&[3, 6, 1]);
    assert_eq!(*state.game(), game("4", "36"));
    state.hear(room(""));
    assert!(sends(&state, 0, 3));
    state.hear(room("3"));
    assert!(sends(&state, 1, 6));
    state.hear(room("361"));
    assert!(state.next_message().is_none());
    assert_eq!(*state.game(), game("4", "361"));
}

#[test]
fn another_tabs_sowing_replaces_this_ones() {
    let mut state = sown(&[3, 6]);
    state.hear(room("1"));
    assert!(state.next_message().is_none());
    assert_eq!(*state.game(), game("4", "1"));
}

#[test]
fn a_sowing_outlasts_a_store_that_is_down_but_not_its_own_refusal() {
    let mut state = sown(&[1]);
    state.refused(&refusal(RefusalCode::Unavailable, Detail::StoreDown));
    state.refused(&refusal(RefusalCode::TooLarge, Detail::NameTooLong));
    state.refused(&refusal(RefusalCode::NotAllowed, Detail::ForeignEndpoint));
    assert!(sends(&state, 0, 1));
    state.refused(&refusal(RefusalCode::StaleMove, Detail::Stale));
    assert_eq!(*state.game(), game("4", ""));
}

#[test]
fn an_answer_about_a_seat_is_sent_until_the_request_is_gone() {
    let claim = Some(Claim {
        id: 7,
        side: Side::North,
        name: None,
        yours: false,
    });
    let mut state = RoomState::of(RoomView { claim, ..room("") });
    state.answer_claim(false);
    state.hear(state.room.clone());
    assert!(state.claim_to_answer().is_none());
    assert!(
        state.next_message()
            == Some(ClientMessage::AnswerClaim {
                id: 7,
                grant: false
            })
    );
    state.hear(room(""));
    assert!(state.next_message().is_none());
}

#[test]
fn a_resignation_never_reaches_the_next_game() {
    let mut state = sown(&[]);
    state.request(Action::Resign);
    assert!(state.next_message() == Some(ClientMessage::Resign { game: 1 }));
    state.hear(RoomView {
        game: 2,
        ..room("")
    });
    assert!(state.next_message().is_none());
}

#[test]
fn the_relays_position_stands_where_kalah_would_give_another() {
    let position = "4,4,4,4,0,5,0/5,5,5,4,4,4,0/s".parse().unwrap();
    let mut state = RoomState::of(RoomView {
        position,
        ..room("5")
    });
    assert_eq!(state.game().position(), position);
    state.sow(pit(1));
    assert!(sends(&state, 1, 1));
    assert_eq!(state.game().position(), position.after(pit(1)).unwrap());
}

#[test]
fn a_game_is_over_when_the_relay_says_so_whatever_the_board_shows() {
    let unknown = result::plain(Some(Side::North));
    for (sent, shown) in [(Some(unknown), unknown), (None, result::plain(None))] {
        let state = RoomState::of(RoomView {
            phase: Phase::Over,
            result: sent,
            ..room("3")
        });
        assert_eq!((state.turn(), state.declared()), (Turn::Over, Some(shown)));
        let saved = state.finished_game(&"482913".parse().unwrap(), 0);
        assert_eq!(saved.unwrap().result(), Some(shown));
    }
}

#[test]
fn a_watcher_knows_unnamed_players_as_the_host_and_the_guest() {
    let mut room = room("");
    room.you = Role::Watcher;
    let names = RoomState::of(room).seating().names;
    assert_eq!(names[Side::South].to_string(), "Host");
    assert_eq!(names[Side::North].to_string(), "Guest");
}

fn saved_sowing(ply: usize, number: u8) -> ClientMessage {
    ClientMessage::Sow {
        game: 1,
        ply,
        pit: pit(number),
    }
}

#[test]
fn saved_commands_show_after_a_reload_and_count_once() {
    let saved = [
        saved_sowing(0, 3),
        saved_sowing(1, 6),
        ClientMessage::Resign { game: 1 },
    ];
    let mut state = RoomState::of(room("3"));
    state.adopt(&saved);
    state.adopt(&saved);
    assert_eq!(*state.game(), game("4", "36"));
    assert!(sends(&state, 1, 6));
    state.hear(room("36"));
    assert_eq!(state.unsent(), Some(Command::Resign { game: 1 }));
    // An answer to a repeat of a sowing is not about that.
    assert!(!state.refused(&refusal(RefusalCode::StaleMove, Detail::Stale)));
}

#[test]
fn the_rest_of_a_saved_chain_is_not_played_on_another_board() {
    let mut state = RoomState::of(room("3"));
    state.adopt(&[saved_sowing(0, 2), saved_sowing(1, 6)]);
    assert_eq!((state.unsent(), state.game().ply()), (None, 1));
}

#[test]
fn a_resignation_shows_at_once_but_is_filed_only_when_the_relay_has_it() {
    let (mut state, code) = (sown(&[]), "482913".parse().unwrap());
    state.request(Action::Resign);
    state.request(Action::Rematch);
    state.hear(room(""));
    let result = Some(result::resignation(Side::South));
    assert_eq!(
        (state.declared(), state.finished_game(&code, 0)),
        (result, None)
    );
    state.hear(RoomView {
        phase: Phase::Over,
        result,
        ..room("")
    });
    assert!(state.finished_game(&code, 0).is_some());
    assert_eq!(state.unsent(), Some(Command::Rematch { game: 1 }));
}

fn as_role(you: Role, moves: &str) -> RoomState {
    RoomState::of(RoomView { you, ..room(moves) })
}

#[test]
fn a_returning_player_is_shown_what_they_have_not_seen_of_the_rivals_turn() {
    for (you, moves, seen, known) in [
        (Role::North, "36", None, 0),
        (Role::North, "36", Some((1, 1)), 1),
        (Role::North, "36", Some((1, 2)), 2),
        (Role::North, "36", Some((1, 40)), 2),
        (Role::North, "36", Some((7, 2)), 0),
        (Role::South, "361", Some((1, 0)), 2),
        (Role::South, "36", None, 2),
        (Role::Watcher, "36", None, 2),
    ] {
        assert_eq!(
            as_role(you, moves).known_plies(seen),
            known,
            "{you:?} {moves} {seen:?}"
        );
    }
}

#[test]
fn a_player_has_just_begun_between_their_first_turn_and_the_answer() {
    let begun = |you| ["", "3", "36", "361", "3611"].map(|it| as_role(you, it).has_just_begun());
    assert_eq!(begun(Role::South), [false, false, true, false, false]);
    assert_eq!(begun(Role::North), [false, false, false, true, false]);
}

#[test]
fn a_slow_rooms_guest_seat_is_loose_until_they_have_sown() {
    let is_loose = |pace, moves| RoomState::paced(room(moves), pace).is_guest_seat_loose();
    assert!(is_loose(Some(Pace::Slow), "36"));
    assert!(!is_loose(Some(Pace::Slow), "361") && !is_loose(None, "36"));
}

/// As a watcher sees it while North is away.
fn watched(is_asking: bool) -> RoomView {
    let mut room = RoomView {
        you: Role::Watcher,
        ..room("")
    };
    room.players[Side::North].as_mut().unwrap().online = false;
    room.claim = is_asking.then_some(Claim {
        id: 7,
        side: Side::North,
        name: None,
        yours: true,
    });
    room
}

#[test]
fn a_request_for_a_seat_is_a_no_only_if_the_relay_says_so() {
    let mut state = RoomState::of(watched(true));
    state.hear(watched(false));
    assert_eq!(state.unseated(), Some(Unseated::Lapsed));

    state.hear(watched(true));
    assert_eq!(state.unseated(), None);
    state.claim_declined();
    state.hear(watched(false));
    assert_eq!(state.unseated(), Some(Unseated::Declined));

    state.hear(watched(true));
    state.hear(RoomView {
        you: Role::Watcher,
        ..room("")
    });
    assert_eq!(state.unseated(), Some(Unseated::HolderBack(Side::North)));
}

#[test]
fn a_request_that_is_taken_back_is_cancelled_until_it_is_gone_and_needs_no_excuse() {
    let mut state = RoomState::of(watched(true));
    state.cancel_claim();
    state.hear(watched(true));
    assert!(state.claimed().is_none() && state.next_message() == Some(ClientMessage::CancelClaim));
    state.hear(watched(false));
    assert!(state.unseated().is_none() && state.next_message().is_none());
}

#[test]
fn a_watcher_is_offered_the_one_seat_whose_player_is_away() {
    let offer = |room| RoomState::of(room).seat_offer();
    assert_eq!(offer(watched(false)), SeatOffer::Ask(Side::North));
    assert_eq!(offer(watched(true)), SeatOffer::Cancel);
    assert_eq!(as_role(Role::Watcher, "").seat_offer(), SeatOffer::Explain);
}
