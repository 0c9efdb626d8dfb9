//! Clients and rooms of different ages.

use serde_json::{Value, json};

use crate::support::{Client, Relay, Table, ValkeyServer, token};

fn knock(relay: &Relay, code: &str, query: &str, token: &str) -> Client {
    let mut client = Client::open_path(&relay.host, &format!("{code}/socket{query}"), &[]).unwrap();
    // A socket with a bad query may have been closed already.
    let join = json!({"type": "join", "token": token}).to_string();
    client.socket.send(join.into()).ok();
    client
}

#[test]
fn an_ordinary_room_takes_every_protocol_and_stays_in_format_1() {
    let valkey = ValkeyServer::start(&[]);
    let relay = Relay::on(&valkey);
    let code = relay.make_room(&token());
    for number in ["1", "2", "3&other=x", "99999999999999999999"] {
        knock(&relay, &code, &format!("?protocol={number}"), &token()).expect("room");
    }
    let room = valkey.room(&code);
    assert_eq!((&room["format"], room.get("protocol")), (&json!(1), None));

    for number in ["", "0", "-1", "2.5", "two", "1&protocol=2"] {
        let mut client = knock(&relay, &code, &format!("?protocol={number}"), &token());
        client.assert_detail("bad_protocol");
        assert_eq!(client.read(), Err(Some(1008)));
    }
}

#[test]
fn an_older_client_is_told_to_update_and_takes_neither_a_seat_nor_a_guess() {
    let valkey = ValkeyServer::start(&[]);
    let relay = Relay::start(&["--valkey", &valkey.url(), "--address-wrong-codes", "1:1"]);
    let host = token();
    let code = relay.make_room(&host);
    let planted = valkey.plant(&code, &json!({"format": 2, "protocol": 2}));

    for (query, who) in [("", &token()), ("?protocol=1", &token()), ("", &host)] {
        let mut old = knock(&relay, &code, query, who);
        old.assert_refused("update_needed");
        assert_eq!(old.read(), Err(Some(1008)));
    }
    assert_eq!(valkey.room(&code), planted);

    let mut new = knock(&relay, &code, "?protocol=2", &token());
    assert_eq!(new.expect("room")["you"], "north");
    let saved = valkey.room(&code);
    assert_eq!(
        [&saved["version"], &saved["format"], &saved["protocol"]],
        [2; 3].map(Value::from).each_ref()
    );

    // To an address that is out of guesses, this room looks like no room.
    Client::knock(&relay, "1234567890", &token()).assert_refused("no_such_room");
    Client::knock(&relay, &code, &token()).assert_refused("too_fast");
}

#[test]
fn a_room_that_comes_to_need_more_sends_its_older_clients_away() {
    let valkey = ValkeyServer::start(&[]);
    let relay = Relay::on(&valkey);
    let mut table = Table::playing(&relay);
    valkey.plant(&table.code, &json!({"format": 2, "protocol": 2}));
    let mut updated = knock(&relay, &table.code, "?protocol=2", &table.south.token);
    table.north.assert_refused("update_needed");
    updated.until("/you", "south");
    updated.until("/players/north/online", false);
}

#[test]
fn a_newer_relays_room_is_left_alone_and_stays_in_its_players_list() {
    let valkey = ValkeyServer::start(&[]);
    let (relay, host) = (Relay::on(&valkey), token());
    for fields in [
        json!({"format": 5, "protocol": 2}),
        json!({"format": 2, "protocol": 2, "rules": "oware"}),
        json!({"format": 2, "protocol": 3}),
    ] {
        let code = relay.make_room(&host);
        let planted = valkey.plant(&code, &fields);
        knock(&relay, &code, "", &token()).assert_refused("update_needed");
        let mut new = knock(&relay, &code, "?protocol=3", &token());
        new.assert_detail("room_unreadable");
        assert_eq!(new.read(), Err(Some(1013)));
        assert_eq!(
            relay.seats(&host, &[&code]).json()["rooms"][0]["side"],
            "south"
        );
        assert_eq!(valkey.room(&code), planted);
    }
}
