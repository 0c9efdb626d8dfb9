//! A client of protocol 1, as release 4582a95 spoke it, against the relay's binary. Installed apps
//! lag behind the relay, so this shares no code with it and names no protocol.
//!
//! NEVER EDIT THIS FOLDER. If it stops passing, people's installed apps have broken too, so mend
//! the relay. Later protocols are tested elsewhere.

// A newer lint must not force an edit.
#![allow(clippy::all)]

mod client;
mod messages;

use serde_json::{Value, json};

use client::{Client, Relay};
use messages::{
    GameResult, Phase, Player, Reaction, Refusal, Role, RoomMade, RoomSummary, Side, read,
};

const HOST: &str = "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a01";
const GUEST: &str = "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a02";
const WATCHER: &str = "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a03";

/// A whole game of 3 seeds.
const MOVES: &str = "1643354453165112";
const START: &str = "3,3,3,3,3,3,0/3,3,3,3,3,3,0/s";
const END: &str = "0,0,0,0,0,0,14/0,0,0,0,0,0,22/-";

fn make_room(relay: &Relay) -> String {
    let body = json!({"token": HOST, "seeds": 3, "name": "Ama"});
    let (status, body) = relay.ask("/api/v1/rooms", Some(body));
    assert_eq!(status, 201, "{body}");
    read::<RoomMade>(&body).code.0
}

fn look(relay: &Relay, code: &str) -> (Phase, Option<Side>) {
    let (status, body) = relay.ask(&format!("/api/v1/rooms/{code}"), None);
    assert_eq!(status, 200, "{body}");
    let RoomSummary { phase, turn } = read(&body);
    (phase, turn)
}

/// A room's code and its two players, with game 1 begun.
fn start_game(relay: &Relay) -> (String, Client, Client) {
    let code = make_room(relay);
    let mut south = relay.join(&code, HOST, None);
    let mut north = relay.join(&code, GUEST, Some("Kofi"));
    south.until(|room| room.players.north == player(Some("Kofi"), true));
    south.send(json!({"type": "start"}));
    south.until(|room| room.phase == Phase::Playing);
    north.until(|room| room.phase == Phase::Playing);
    (code, south, north)
}

fn player(name: Option<&str>, online: bool) -> Option<Player> {
    let name = name.map(String::from);
    Some(Player { name, online })
}

fn won(winner: Side, reason: &str) -> Option<GameResult> {
    Some(GameResult {
        winner: Some(winner),
        reason: reason.into(),
    })
}

fn sow(game: u32, ply: usize, pit: u8) -> Value {
    json!({"type": "sow", "game": game, "ply": ply, "pit": pit})
}

fn scripted(ply: usize) -> Value {
    sow(1, ply, MOVES.as_bytes()[ply] - b'0')
}

fn play(south: &mut Client, north: &mut Client, plies: std::ops::Range<usize>) {
    for ply in plies {
        let souths_turn = south.room().position.0.ends_with('s');
        let mover = if souths_turn {
            &mut *south
        } else {
            &mut *north
        };
        mover.send(scripted(ply));
        south.until(|room| room.moves.0 == MOVES[..=ply]);
        north.until(|room| room.moves.0 == MOVES[..=ply]);
    }
}

#[test]
fn a_room_is_made_looked_at_and_joined() {
    let relay = Relay::start();
    let code = make_room(&relay);
    assert_eq!(look(&relay, &code), (Phase::Lobby, None));

    let mut south = relay.join(&code, HOST, None);
    let room = south.room();
    assert_eq!(
        (room.you, room.phase, room.game),
        (Role::South, Phase::Lobby, 1)
    );
    assert_eq!((room.seeds.0, room.first), (3, Side::South));
    assert_eq!(
        (room.moves.0.as_str(), room.position.0.as_str()),
        ("", START)
    );
    assert_eq!(
        (room.score.south, room.score.north, room.watchers),
        (0, 0, 0)
    );
    assert!(room.result.is_none() && room.rematch.is_empty() && room.claim.is_none());
    assert_eq!(room.players.south, player(Some("Ama"), true));
    assert_eq!(room.players.north, None);

    let mut north = relay.join(&code, GUEST, None);
    assert_eq!(north.room().you, Role::North);
    south.until(|room| room.players.north == player(None, true));
    north.send(json!({"type": "rename", "name": "Kofi"}));
    south.until(|room| room.players.north == player(Some("Kofi"), true));
    south.send(json!({"type": "rename", "name": null}));
    north.until(|room| room.players.south == player(None, true));
    north.ping();
}

#[test]
fn a_game_outlasts_a_lost_connection_and_is_followed_by_a_rematch() {
    let relay = Relay::start();
    let (code, mut south, mut north) = start_game(&relay);
    play(&mut south, &mut north, 0..1);
    assert_eq!(north.room().position.0, "0,4,4,4,3,3,0/3,3,3,3,3,3,0/n");
    assert_eq!(look(&relay, &code), (Phase::Playing, Some(Side::North)));

    // North's sowing arrives, but its answer is lost, so North sends it again.
    north.send(scripted(1));
    south.until(|room| room.moves.0 == MOVES[..2]);
    drop(north);
    south.until(|room| room.players.north == player(Some("Kofi"), false));
    let mut north = relay.join(&code, GUEST, None);
    assert_eq!(
        (north.room().you, north.room().moves.0.as_str()),
        (Role::North, &MOVES[..2])
    );
    north.send(scripted(1));
    assert_eq!(north.next_room().moves.0, MOVES[..2]);

    play(&mut south, &mut north, 2..MOVES.len());
    for room in [south.room(), north.room()] {
        assert_eq!((room.phase, room.position.0.as_str()), (Phase::Over, END));
        assert_eq!(room.result, won(Side::North, "seeds"));
        assert_eq!((room.score.south, room.score.north), (0, 1));
    }
    assert_eq!(look(&relay, &code), (Phase::Over, None));

    south.send(json!({"type": "rematch", "game": 1}));
    north.until(|room| room.rematch == [Side::South]);
    north.send(json!({"type": "rematch", "game": 1}));
    let room = north.until(|room| room.game == 2);
    assert_eq!(
        (room.you, room.phase, room.first),
        (Role::North, Phase::Playing, Side::North)
    );
    assert!(room.moves.0.is_empty() && room.result.is_none() && room.rematch.is_empty());

    north.send(sow(2, 0, 4));
    north.send(json!({"type": "resign", "game": 2}));
    let room = south.until(|room| room.game == 2 && room.phase == Phase::Over);
    assert_eq!(room.result, won(Side::South, "resigned"));
    assert_eq!(room.position.0, "3,3,3,3,3,3,0/3,3,3,0,4,4,1/n");
    assert_eq!((room.score.south, room.score.north), (1, 1));
}

#[test]
fn a_watcher_follows_the_game_and_claims_a_seat() {
    let relay = Relay::start();
    let (code, mut south, mut north) = start_game(&relay);
    let mut watcher = relay.join(&code, WATCHER, Some("Esi"));
    assert_eq!(watcher.room().you, Role::Watcher);
    south.until(|room| room.watchers == 1);
    play(&mut south, &mut north, 0..1);
    watcher.until(|room| room.moves.0 == MOVES[..1]);

    for (word, reaction) in [
        ("hello", Reaction::Hello),
        ("well_played", Reaction::WellPlayed),
        ("wow", Reaction::Wow),
        ("oops", Reaction::Oops),
        ("thanks", Reaction::Thanks),
        ("good_game", Reaction::GoodGame),
    ] {
        north.send(json!({"type": "react", "reaction": word}));
        for client in [&mut south, &mut north, &mut watcher] {
            assert_eq!(client.next_reaction(), (Side::North, reaction));
        }
    }

    drop(north);
    watcher.until(|room| room.players.north == player(Some("Kofi"), false));
    watcher.send(json!({"type": "claim", "side": "north"}));
    watcher.until(|room| room.claim.as_ref().is_some_and(|claim| claim.yours));
    let claim = south
        .until(|room| room.claim.is_some())
        .claim
        .clone()
        .unwrap();
    assert_eq!(
        (claim.side, claim.name.as_deref(), claim.yours),
        (Side::North, Some("Esi"), false)
    );
    south.send(json!({"type": "answer_claim", "id": claim.id, "grant": true}));
    let room = watcher.until(|room| room.you == Role::North);
    assert_eq!(room.players.north, player(Some("Esi"), true));
    assert!(room.claim.is_none());

    play(&mut south, &mut watcher, 1..2);
    assert_eq!(relay.join(&code, GUEST, None).room().you, Role::Watcher);
}

#[test]
fn refusals_keep_their_codes() {
    let relay = Relay::start();
    let long_name = "a".repeat(1000);
    for (path, body, status, code) in [
        ("/api/v1/rooms/000000", None, 404, "no_such_room"),
        (
            "/api/v1/rooms",
            Some(json!({"token": "not a UUID"})),
            400,
            "bad_message",
        ),
        (
            "/api/v1/rooms",
            Some(json!({"token": HOST, "name": long_name})),
            413,
            "too_large",
        ),
    ] {
        let answer = relay.ask(path, body);
        let refusal: Refusal = read(&answer.1);
        assert_eq!((answer.0, refusal.code.as_str()), (status, code));
        assert!(!refusal.message.is_empty());
    }

    let mut lost = relay.open("000000");
    assert_eq!(
        lost.refusal_of(json!({"type": "join", "token": GUEST})),
        "no_such_room"
    );
    assert_eq!(lost.close_code(), 1008);

    let (code, mut south, mut north) = start_game(&relay);
    let mut watcher = relay.join(&code, WATCHER, None);
    assert_eq!(watcher.refusal_of(sow(1, 0, 1)), "not_allowed");
    assert_eq!(north.refusal_of(sow(1, 0, 1)), "not_your_turn");
    south.send(sow(1, 0, 4));
    for (message, code) in [
        (sow(1, 1, 4), "illegal_move"),
        (sow(1, 0, 5), "stale_move"),
        (sow(2, 1, 5), "stale_move"),
        (json!({"type": "rematch", "game": 1}), "not_allowed"),
        (json!({"type": "sow"}), "bad_message"),
        (json!({"type": "rename", "name": long_name}), "too_large"),
    ] {
        assert_eq!(south.refusal_of(message), code);
    }

    // None of that changed the game, or closed the socket.
    south.send(sow(1, 1, 5));
    north.until(|room| room.moves.0 == "45");
}
