use super::*;
use crate::testing::{game, pit, room};

fn sown(pits: &[u8]) -> RoomState {
    let mut state = RoomState::new(room(""));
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
    state.receive(room(""));
    assert!(sends(&state, 0, 3));
    state.receive(room("3"));
    assert!(sends(&state, 1, 6));
    state.receive(room("361"));
    assert!(state.next_message().is_none());
    assert_eq!(*state.game(), game("4", "361"));
}

#[test]
fn another_tabs_sowing_replaces_this_ones() {
    let mut state = sown(&[3, 6]);
    state.receive(room("1"));
    assert!(state.next_message().is_none());
    assert_eq!(*state.game(), game("4", "1"));
}

#[test]
fn a_sowing_outlasts_a_store_that_is_down_but_not_a_refusal() {
    let mut state = sown(&[1]);
    state.refused(RefusalCode::Unavailable);
    assert!(sends(&state, 0, 1));
    state.refused(RefusalCode::StaleMove);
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
    let mut state = RoomState::new(RoomView { claim, ..room("") });
    state.answer_claim(false);
    state.receive(state.room.clone());
    assert!(state.claim_to_answer().is_none());
    assert!(
        state.next_message()
            == Some(ClientMessage::AnswerClaim {
                id: 7,
                grant: false
            })
    );
    state.receive(room(""));
    assert!(state.next_message().is_none());
}

#[test]
fn a_resignation_never_reaches_the_next_game() {
    let mut state = sown(&[]);
    state.request(Action::Resign);
    assert!(state.next_message() == Some(ClientMessage::Resign { game: 1 }));
    state.receive(RoomView {
        game: 2,
        ..room("")
    });
    assert!(state.next_message().is_none());
}

#[test]
fn the_relays_position_stands_where_kalah_would_give_another() {
    let position = "4,4,4,4,0,5,0/5,5,5,4,4,4,0/s".parse().unwrap();
    let mut state = RoomState::new(RoomView {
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
        let state = RoomState::new(RoomView {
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
    room.you = mancala_protocol::Role::Watcher;
    let names = RoomState::new(room).seating().names;
    assert_eq!(names[Side::South].to_string(), "Host");
    assert_eq!(names[Side::North].to_string(), "Guest");
}
