//! Games that are played over days, and commands that need no socket.

use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::support::{Client, Relay, Table, on_both_stores, sow, token};

#[test]
fn the_host_moves_and_leaves_and_the_friend_answers_later() {
    on_both_stores(&[], |one, other| {
        let host = token();
        let code = one.make_slow_room(&host);
        let mut south = Client::join_v2(one, &code, &host);
        let room = &south.room;
        assert_eq!(
            [
                &room["phase"],
                &room["rules"],
                &room["pace"],
                &room["start"]
            ],
            ["playing", "kalah", "slow", "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"]
        );
        south.sow(0, 1);
        south.until("/moves", "1");
        drop(south);

        Client::knock(other, &code, &token()).assert_refused("update_needed");
        let mut north = Client::join_v2(other, &code, &token());
        assert_eq!([&north.room["you"], &north.room["moves"]], ["north", "1"]);
        north.sow(1, 1);
        north.until("/moves", "11");
        assert_eq!(one.seat(&host, &code)["turn"], "south");
    });
}

#[test]
fn a_pace_is_repeated_only_if_given_and_an_unknown_one_makes_no_room() {
    let relay = Relay::start(&[]);
    let order = |pace| relay.post("/api/v1/rooms", &json!({"token": token(), "pace": pace}));
    assert_eq!(relay.ask_for_room(&[], &token()).json().get("pace"), None);
    let live = order("live").json();
    assert_eq!(live["pace"], "live");
    let room = Client::join(&relay, live["code"].as_str().unwrap(), &token()).room;
    assert_eq!((&room["phase"], room.get("pace")), (&json!("lobby"), None));
    order("blitz").assert_detail(400, "unreadable");
    assert_eq!(relay.metric("rooms_stored"), Some(2));
}

#[test]
fn a_command_without_a_socket_counts_once_and_shows_nobody_as_online() {
    on_both_stores(&[], |one, other| {
        let host = token();
        let code = one.make_slow_room(&host);
        let mut north = Client::join_v2(other, &code, &token());
        let first = one.command(&code, &host, &sow(0, 1)).json();
        assert_eq!([&first["moves"], &first["turn"]], ["1", "north"]);
        assert_eq!(other.command(&code, &host, &sow(0, 1)).json(), first);
        north.until("/moves", "1");
        assert_eq!(north.room["players"]["south"]["online"], false);

        let before = north.catch_up().clone();
        for (command, status, detail) in [
            (sow(1, 2), 409, "not_your_turn"),
            (sow(0, 2), 409, "stale"),
            (sow(1, 7), 409, "no_such_pit"),
            (json!({"type": "rematch", "game": 1}), 403, "game_not_over"),
            (json!({"type": "free_seat"}), 400, "unreadable"),
            (json!({"type": "notify"}), 400, "unreadable"),
            (Value::Null, 400, "unreadable"),
        ] {
            one.command(&code, &host, &command)
                .assert_detail(status, detail);
        }
        assert_eq!(north.catch_up(), &before);
    });
}

#[test]
fn a_strangers_command_finds_no_room_and_no_seat_and_is_limited_but_no_guess() {
    let relay = Relay::start(&[
        "--address-wrong-codes",
        "1:1",
        "--address-seat-queries",
        "3:1",
    ]);
    let code = relay.make_slow_room(&token());
    let [real, missing, _] = [&code, "1234567890", "1234567891"].map(|code| {
        let answer = relay.command(code, &token(), &sow(0, 1));
        answer.assert_detail(404, "no_such_room");
        answer.json()
    });
    assert_eq!(real, missing);
    let flood = relay.command(&code, &token(), &sow(0, 1));
    flood.assert_detail(429, "too_many_messages");
    let room = Client::join_v2(&relay, &code, &token()).room;
    assert_eq!([&room["you"], &room["moves"]], ["north", ""]);
}

#[test]
fn a_game_keeps_the_time_of_its_end_until_the_next_begins() {
    let now = || UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let mut relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let (code, earliest) = (table.code.clone(), now());
    assert_eq!(table.south.room.get("ended"), None);
    table.south.send(json!({"type": "resign", "game": 1}));
    table.both_until("/phase", "over");
    let ended = table.north.room["ended"].as_u64().unwrap();
    assert!((earliest..=now()).contains(&ended));

    relay.restart();
    let rematch = json!({"type": "rematch", "game": 1});
    let asked = relay.command(&code, &table.north.token, &rematch).json();
    assert_eq!(
        [&asked["ended"], &asked["rematch"]],
        [&json!(ended), &json!(["north"])]
    );
    let begun = relay.command(&code, &table.south.token, &rematch).json();
    assert_eq!((&begun["game"], begun.get("ended")), (&json!(2), None));
}
