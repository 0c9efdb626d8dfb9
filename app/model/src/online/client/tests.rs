use mancala_protocol::Role;

use super::*;
use crate::online::Incoming;
use crate::testing::{pit, room};

fn refusal(code: RefusalCode) -> DetailedRefusal {
    DetailedRefusal::new(code, "", Detail::Unknown)
}

fn playing() -> RoomClient {
    let mut client = RoomClient::default();
    client.receive(room(""), RoomExtras::default());
    client
}

#[test]
fn a_room_that_needs_a_newer_app_is_left_but_not_forgotten() {
    let mut client = RoomClient::default();
    let response = client.refused(&refusal(RefusalCode::UpdateNeeded));
    client.closed();
    assert_eq!(
        (response, client.screen()),
        (Response::HangUp, Screen::UpdateNeeded)
    );
}

#[test]
fn a_room_that_cannot_be_read_says_so_until_one_can() {
    let newer = r#"{"type":"room","phase":"paused"}"#;
    assert_eq!(Incoming::parse(newer), Some(Incoming::UnreadableRoom));
    assert_eq!(Incoming::parse(r#"{"type":"gossip"}"#), None);
    let mut client = playing();
    client.receive_unreadable();
    assert_eq!(client.screen(), Screen::Unreadable);
    client.receive(room("3"), RoomExtras::default());
    assert_eq!(client.screen(), Screen::Game);
}

#[test]
fn a_busy_relay_is_trouble_only_while_something_waits_to_be_sent() {
    let (mut client, busy) = (playing(), refusal(RefusalCode::Unavailable));
    assert_eq!(client.refused(&busy), Response::Notify);
    sow(&mut client);
    assert_eq!(client.refused(&busy), Response::Nothing);
    assert_eq!(client.refusal, Some(busy));
}

fn sow(client: &mut RoomClient) {
    let state = client.state.as_mut().unwrap();
    state.adopt(state.sowing(pit(1)).as_slice());
}

fn enter(client: &mut RoomClient, you: Role, phase: Phase) -> Option<SeatLoss> {
    client.receive(
        RoomView {
            you,
            phase,
            ..room("")
        },
        RoomExtras::default(),
    )
}

#[test]
fn an_older_relay_that_cannot_read_a_message_is_mentioned_only_if_the_player_asked() {
    let (mut client, unreadable) = (playing(), refusal(RefusalCode::BadMessage));
    sow(&mut client);
    assert_eq!(client.refused(&unreadable), Response::Nothing);
    assert_eq!(client.refusal, None);
    client.ask(SeatChange::HandOver);
    assert_eq!(client.refused(&unreadable), Response::RelayTooOld);
    assert!(client.state.unwrap().unsent().is_some());
}

#[test]
fn a_lost_seat_is_put_down_to_what_was_asked() {
    for (held, phase, asked, loss) in [
        (
            Role::North,
            Phase::Lobby,
            Some(SeatChange::Leave),
            SeatLoss::Left,
        ),
        (
            Role::North,
            Phase::Lobby,
            Some(SeatChange::HandOver),
            SeatLoss::Moved,
        ),
        (Role::North, Phase::Lobby, None, SeatLoss::PassedOn),
        (Role::North, Phase::Playing, None, SeatLoss::Moved),
        (Role::South, Phase::Lobby, None, SeatLoss::Moved),
    ] {
        let mut client = RoomClient::default();
        assert_eq!(enter(&mut client, held, phase), None);
        asked.map(|change| client.ask(change));
        assert_eq!(enter(&mut client, Role::Watcher, phase), Some(loss));
        assert_eq!(client.screen(), Screen::SeatLost(loss));
    }
}

#[test]
fn a_hosts_old_device_does_not_become_their_guest() {
    let mut client = RoomClient::holding(Some(Side::South));
    enter(&mut client, Role::North, Phase::Lobby);
    assert_eq!(client.screen(), Screen::SeatLost(SeatLoss::Moved));
    // Unless the player then asks to join.
    assert_eq!(enter(&mut client, Role::North, Phase::Lobby), None);
    assert_eq!(client.screen(), Screen::Lobby);
}

#[test]
fn an_old_device_that_opens_the_room_again_watches_and_is_told_why() {
    let mut client = RoomClient::holding(Some(Side::North));
    let loss = enter(&mut client, Role::Watcher, Phase::Playing);
    assert_eq!(
        (loss, client.screen()),
        (Some(SeatLoss::Moved), Screen::Game)
    );
}

#[test]
fn a_name_being_typed_holds_back_the_game_but_no_bad_news() {
    let mut client = playing();
    assert_eq!(
        [false, true].map(|it| client.screen_while(it)),
        [Screen::Game, Screen::Lobby]
    );
    client.closed();
    assert_eq!(client.screen_while(true), Screen::Closed);
}
