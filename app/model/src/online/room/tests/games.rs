//! Rooms with other rules, a fair start or a match.

use mancala_engine::{Finish, Position};

use super::*;
use crate::match_score::MatchScore;
use crate::route::Route;
use crate::testing::code;

/// South has the last sowing of a round that brings a position back.
const ROUND: (&str, &str) = ("0,0,0,0,0,1,24/0,0,0,0,0,1,22/n/oware", "66112233445");

/// `game`, as South is sent it.
fn sent(game: &Game) -> (RoomView, RoomExtras) {
    let (mut room, mut extras) = (room(""), RoomExtras::default());
    (room.moves, room.position) = (game.moves().clone(), game.position());
    room.result = result::of(&room.position, None);
    if room.result.is_some() {
        room.phase = Phase::Over;
    }
    (extras.rules, extras.start) = (Some(game.start().rules()), Some(game.start()));
    (room, extras)
}

fn state_of(game: &Game) -> RoomState {
    let (room, extras) = sent(game);
    RoomState::new(room, extras)
}

#[test]
fn each_game_is_replayed_from_its_start_and_so_are_its_review_and_its_history() {
    let usual = Rules::ALL.map(|rules| format!("4/{rules}").parse().unwrap());
    let fair = Position::fair_start(Rules::Kalah, 0).map(|it| it.with_mover(Side::North));
    let longest = include_str!("../../../../../../engine/tests/vectors/longest-oware.txt");
    let games = usual.into_iter().chain(fair).map(|start| {
        let mut game = Game::new(start);
        while let Some(pit) = game.position().legal_pits().last() {
            game.sow(pit).unwrap();
        }
        game
    });
    for game in games.chain([game("4/oware", longest.trim())]) {
        let state = state_of(&game);
        assert_eq!(state.finished_game(&code(1), 0).unwrap().game, game);
        let href = state.review().href();
        let (path, query) = href.split_once('?').unwrap();
        assert_eq!(Route::parse(path, query), Route::Review(state.review()));
        assert_eq!((state.review().game, state.review().declared), (game, None));
    }
}

#[test]
fn an_unsent_move_that_repeats_a_position_ends_the_game_here_as_at_the_relay() {
    let mut state = state_of(&game(ROUND.0, ROUND.1));
    state.sow(pit(5));
    state.hear(state.room.clone());
    assert_eq!(state.game().finish(), Some(Finish::Repetition));
    assert_eq!(state.turn(), Turn::Over);
    assert!(sends(&state, 11, 5));

    let shown = state.game().clone();
    state.hear(sent(&shown).0);
    assert_eq!((state.game(), state.unsent()), (&shown, None));
}

#[test]
fn a_pit_that_would_not_feed_the_rival_is_never_sent() {
    let state = state_of(&game("4/oware", "21622316241566"));
    assert!(state.sowing(pit(1)).is_none() && state.sowing(pit(3)).is_some());
}

#[test]
fn a_rematch_is_replayed_from_its_own_start() {
    let first = game("1,5,2,4,3,3,0/1,5,2,4,3,3,0/s/avalanche", "1");
    let second = Game::replay(first.start().with_mover(Side::North), first.moves()).unwrap();
    let (mut state, (room, extras)) = (state_of(&first), sent(&second));
    state.receive(RoomView { game: 2, ..room }, extras);
    assert_eq!(*state.game(), second);
}

#[test]
fn the_guests_seat_is_still_loose_when_the_hosts_first_turn_has_ended_the_game() {
    let (mut room, mut extras) = sent(&game("4/avalanche", "355646645612456"));
    extras.pace = Some(Pace::Slow);
    let mut state = RoomState::new(room.clone(), extras);
    assert!(state.is_over() && state.is_guest_seat_loose());
    room.rematch.push(Side::North);
    state.hear(room);
    assert!(!state.is_guest_seat_loose());
}

#[test]
fn a_matchs_score_is_that_before_the_game_and_counts_draws_as_halves() {
    assert_eq!(MatchScore::GAMES, mancala_protocol::MATCH_GAMES);
    let (mut room, mut extras) = sent(&game("4/mangala", ""));
    assert_eq!(
        RoomState::new(room.clone(), extras.clone()).match_score(),
        None
    );
    extras.is_match = true;
    let before = Some(MatchScore::new(BySide { south: 5, north: 3 }));
    // The fifth game of the second match, after two wins, a loss and a draw.
    (room.game, room.score) = (10, BySide { south: 2, north: 1 });
    let mut state = RoomState::new(room.clone(), extras);
    assert_eq!(
        (state.match_score(), state.match_goes_on()),
        (before, false)
    );
    (room.phase, room.result) = (Phase::Over, Some(result::resignation(Side::South)));
    room.score.north += 1;
    state.hear(room);
    assert_eq!(
        state.finished_game(&code(1), 0).unwrap().match_score,
        before
    );
}

#[test]
fn a_guest_is_new_until_they_have_moved() {
    let is_new = |you, moves| as_role(you, moves).is_new_guest();
    assert!(is_new(Role::North, "") && is_new(Role::North, "36"));
    assert!(!is_new(Role::North, "361") && !is_new(Role::South, ""));
}
