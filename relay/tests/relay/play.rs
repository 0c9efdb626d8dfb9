use mancala_engine::{Game, Moves};
use serde_json::json;

use crate::support::{Client, Relay, Table, token};

#[test]
fn a_room_is_made_joined_started_and_shown_whole() {
    let (relay, host) = (Relay::start(&[]), token());
    let code = relay.make_room(&host);
    assert!(code.len() == 6 && code.bytes().all(|b| b.is_ascii_digit()));
    let mut south = Client::join(&relay, &code, &host);
    assert_eq!(south.room["players"]["north"], json!(null));
    let mut north = Client::open(&relay, &code);
    north.send(json!({"type": "join", "token": token(), "name": "Kofi"}));
    south.until("/players/north/online", true);
    south.send(json!({"type": "start"}));
    south.sow(0, 3);
    north.until("/moves", "3");
    let expected = json!({
        "type": "room", "version": 4, "you": "north", "phase": "playing", "game": 1, "seeds": 4,
        "first": "south", "moves": "3", "position": "4,4,0,5,5,5,1/4,4,4,4,4,4,0/s",
        "result": null, "score": {"south": 0, "north": 0}, "rematch": [], "watchers": 0,
        "players": {
            "south": {"name": "Ama", "online": true},
            "north": {"name": "Kofi", "online": true},
        },
    });
    assert_eq!(north.room, expected);
}

#[test]
fn a_whole_game_is_followed_by_a_watcher_and_then_a_rematch() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let mut watcher = Client::join(&relay, &table.code, &token());
    table.both_until("/watchers", 1);
    while table.south.room["phase"] == "playing" {
        table.play_a_move();
    }
    watcher.until("/phase", "over");
    let moves: Moves = watcher.moves().parse().unwrap();
    let end = Game::replay("4".parse().unwrap(), &moves)
        .unwrap()
        .position();
    let winner = end.winner().unwrap();
    assert_eq!(watcher.position(), end);
    assert_eq!(
        watcher.room["result"],
        json!({"winner": winner, "reason": "seeds"})
    );
    assert_eq!(relay.metric("moves_total"), Some(moves.len() as u64));

    table.north.send(json!({"type": "rematch", "game": 1}));
    table.south.until("/rematch", json!(["north"]));
    table.south.send(json!({"type": "rematch", "game": 1}));
    watcher.until("/game", 2);
    assert_eq!(watcher.room["first"], "north");
    assert_eq!(watcher.room["score"][winner.as_str()], 1);
}

#[test]
fn a_refusal_goes_to_its_sender_alone_and_changes_nothing() {
    let relay = Relay::start(&[]);
    let Table {
        mut south,
        mut north,
        ..
    } = Table::playing(&relay);
    let before = south.catch_up().clone();
    let sow = |game, ply, pit| json!({"type": "sow", "game": game, "ply": ply, "pit": pit});
    for (message, code) in [
        (sow(1, 0, 1), "not_your_turn"),
        (sow(1, 1, 1), "stale_move"),
        (sow(2, 0, 1), "stale_move"),
        (sow(1, 0, 7), "illegal_move"),
        (json!({"type": "start"}), "not_allowed"),
        (json!({"type": "join", "token": south.token}), "not_allowed"),
        (
            json!({"type": "rename", "name": "n".repeat(41)}),
            "too_large",
        ),
        (json!({"type": "chat", "text": "hello"}), "bad_message"),
    ] {
        north.send(message);
        north.assert_refused(code);
    }
    assert_eq!(south.catch_up(), &before);
}

#[test]
fn nothing_but_a_ping_works_before_a_join() {
    let relay = Relay::start(&[]);
    let mut client = Client::open(&relay, &relay.make_room(&token()));
    client.send(json!({"type": "start"}));
    client.assert_refused("not_allowed");
    client.send(json!({"type": "join", "token": "not a uuid"}));
    client.assert_refused("bad_message");
    assert!(client.catch_up().is_null());
    client.send(json!({"type": "join", "token": token()}));
    client.until("/you", "north");
}

#[test]
fn a_wrong_code_is_refused_on_the_socket_and_over_http() {
    let relay = Relay::start(&[]);
    for code in ["123456", "12", "abcdef", "%ff"] {
        let mut client = Client::knock(&relay, code, &token());
        client.assert_refused("no_such_room");
        assert_eq!(client.read(), Err(Some(1008)));
        let answer = relay.get(&format!("/api/v1/rooms/{code}"));
        answer.assert_refused(404, "no_such_room");
    }
    relay
        .get("/api/v9/rooms")
        .assert_refused(404, "bad_message");
    let not_a_socket = relay.get("/api/v1/rooms/123456/socket");
    not_a_socket.assert_refused(400, "bad_message");
}

#[test]
fn a_summary_takes_no_seat() {
    let relay = Relay::start(&[]);
    let summary = |code: &str| relay.get(&format!("/api/v1/rooms/{code}")).json();
    let code = relay.make_room(&token());
    assert_eq!(summary(&code), json!({"phase": "lobby", "turn": null}));
    assert_eq!(Client::join(&relay, &code, &token()).room["you"], "north");
    let mut table = Table::playing(&relay);
    table.play_a_move();
    let expected = json!({"phase": "playing", "turn": "north"});
    assert_eq!(summary(&table.code), expected);
}

#[test]
fn a_bad_request_for_a_room_names_its_cause_and_makes_none() {
    let (relay, token) = (Relay::start(&[]), token());
    let with = |field: &str, value| json!({"token": token, field: value}).to_string();
    for (body, status, cause) in [
        ("{".into(), 400, "EOF"),
        ("{}".into(), 400, "token"),
        (with("token", json!("abc")), 400, "UUID"),
        (with("seeds", json!(7)), 400, "3, 4, 5 or 6"),
        (with("name", json!("n".repeat(41))), 413, "40 letters"),
        (with("padding", json!(" ".repeat(5000))), 413, "4096 bytes"),
    ] {
        let answer = relay.request("POST", "/api/v1/rooms", &[], &body);
        assert_eq!(answer.status(), status, "{body}");
        assert!(answer.text().contains(cause), "{}", answer.text());
    }
    assert_eq!(relay.metric("rooms_stored"), Some(0));
}

#[test]
fn a_players_reaction_reaches_everyone_and_is_not_stored() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let mut watcher = Client::join(&relay, &table.code, &token());
    let version = watcher.room["version"].clone();
    let react = json!({"type": "react", "reaction": "wow"});
    watcher.send(react.clone());
    watcher.assert_refused("not_allowed");
    table.north.send(react);
    for client in [&mut table.south, &mut table.north, &mut watcher] {
        let expected = json!({"type": "reaction", "from": "north", "reaction": "wow"});
        assert_eq!(client.expect("reaction"), expected);
        assert_eq!(client.catch_up()["version"], version);
    }
}
