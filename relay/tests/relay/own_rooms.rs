//! `POST /api/v1/seats`, with which a player lists their own rooms.

use serde_json::json;

use crate::support::{Relay, Table, ValkeyServer, token};

#[test]
fn it_lists_the_tokens_seats_alone_and_no_code_counts_as_a_guess() {
    let relay = Relay::start(&["--address-wrong-codes", "1:1"]);
    let (table, strangers) = (Table::playing(&relay), relay.make_room(&token()));
    let kofi = &table.north.token;
    let lobby = relay.make_room(kofi);
    let mut codes: Vec<_> = (0..46).map(|n| format!("{n:010}")).collect();
    codes.extend([&table.code, &strangers, &lobby, &lobby].map(String::clone));

    let entry = |code, side, phase, turn: Option<&str>, guest| {
        json!({
            "code": code, "side": side, "phase": phase, "turn": turn, "pace": "live", "game": 1,
            "seeds": 4, "first": "south", "moves": "", "position": "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s",
            "names": {"south": "Ama", "north": null}, "guest": guest,
        })
    };
    let rooms = json!([
        entry(&table.code, "north", "playing", Some("south"), true),
        entry(&lobby, "south", "lobby", None, false),
    ]);
    assert_eq!(relay.seats(kofi, &codes).json(), json!({"rooms": rooms}));
    assert_eq!(relay.seats(&token(), &codes).json(), json!({"rooms": []}));
    assert_eq!(relay.get("/api/v1/rooms/1234567890").status(), 404);
    assert_eq!(relay.seats(kofi, &codes).json()["rooms"], rooms);
}

#[test]
fn it_leaves_no_trace_on_a_room() {
    let valkey = ValkeyServer::start(&[]);
    let (relay, host) = (Relay::on(&valkey), token());
    let code = relay.make_room(&host);
    let mut store = redis::Client::open(valkey.url()).unwrap();
    let mut trace = || -> (String, u64, bool) {
        let key = format!("mancala:room:{code}");
        let mut reads = redis::pipe();
        reads.hget(&key, "room").cmd("PEXPIRETIME").arg(&key);
        reads
            .exists(format!("mancala:visitors:{code}"))
            .query(&mut store)
            .unwrap()
    };
    let before = trace();
    assert_eq!(
        relay.seats(&host, &[&code]).json()["rooms"][0]["code"],
        code
    );
    assert_eq!(trace(), before);
}

#[test]
fn a_bad_or_too_frequent_query_is_refused_with_its_cause() {
    let relay = Relay::start(&["--address-seat-queries", "1:1"]);
    assert_eq!(relay.seats(&token(), &["123456"]).status(), 200);
    for (token, codes, status, detail) in [
        ("secret".into(), &["123456"][..], 400, "bad_token"),
        (token(), &["12"], 400, "unreadable"),
        (token(), &["123456"; 51], 413, "too_many_codes"),
        (token(), &["123456"], 429, "too_many_messages"),
    ] {
        relay.seats(&token, codes).assert_detail(status, detail);
    }
}
