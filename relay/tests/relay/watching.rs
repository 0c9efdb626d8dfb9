//! The socket with which a page follows its player's rooms.

use serde_json::{Value, json};

use crate::support::{Client, Relay, Table, ValkeyServer, eventually, on_both_stores, sow, token};

fn next_list(home: &mut Client) -> Value {
    home.expect("seats")["rooms"].take()
}

#[test]
fn the_whole_list_comes_at_once_and_at_each_change_on_any_relay() {
    on_both_stores(&["--address-wrong-codes", "1:1"], |one, other| {
        let (ama, stranger) = (token(), token());
        let [first, second, theirs] = [&ama, &ama, &stranger].map(|it| one.make_slow_room(it));
        let codes = [&first, "1234567890", &theirs, "1234567891", &second, &first];
        let mut home = Client::watch(other, &ama, &codes);
        let listed = || one.seats(&ama, &codes).json()["rooms"].take();
        assert_eq!(next_list(&mut home), listed());
        assert_eq!(listed().as_array().unwrap().len(), 2);

        one.command(&theirs, &stranger, &sow(0, 1));
        let mut north = Client::join_v2(one, &second, &token());
        assert_eq!(north.room["players"]["south"]["online"], false);
        assert_eq!(next_list(&mut home)[1]["guest"], true);
        north.send(json!({"type": "resign", "game": 1}));
        let list = next_list(&mut home);
        assert_eq!(
            (&list[1]["result"]["winner"], &list),
            (&json!("south"), &listed())
        );

        home.send(json!({"type": "watch", "token": ama, "codes": [&first]}));
        assert_eq!(next_list(&mut home), json!([list[0]]));
        one.command(&second, &ama, &json!({"type": "rematch", "game": 1}));
        one.command(&first, &ama, &sow(0, 1));
        assert_eq!(next_list(&mut home), json!([one.seat(&ama, &first)]));

        assert_eq!(other.metric("watch_sockets"), Some(1));
        drop(home);
        eventually(|| other.metric("watch_sockets") == Some(0));
    });
}

#[test]
fn it_catches_up_after_a_lost_connection_to_valkey() {
    let valkey = ValkeyServer::start(&[]);
    let (one, other, host) = (Relay::on(&valkey), Relay::on(&valkey), token());
    let code = one.make_slow_room(&host);
    let mut home = Client::watch(&other, &host, &[&code]);
    next_list(&mut home);
    home.catch_up();

    // A save that was never announced, as one is while a relay is cut off.
    let mut store = redis::Client::open(valkey.url()).unwrap();
    let key = format!("mancala:room:{code}");
    let room: String = redis::Cmd::hget(&key, "room").query(&mut store).unwrap();
    let moved = room.replace(r#""moves":"""#, r#""moves":"1""#);
    redis::Cmd::hset(&key, "room", moved)
        .exec(&mut store)
        .unwrap();
    home.catch_up();

    let mut cut = redis::cmd("CLIENT");
    cut.arg(&["KILL", "TYPE", "pubsub"])
        .exec(&mut store)
        .unwrap();
    assert_eq!(next_list(&mut home)[0]["moves"], "1");

    eventually(|| one.is_healthy());
    let resign = json!({"type": "resign", "game": 1});
    assert_eq!(one.command(&code, &host, &resign).status(), 200);
    assert_eq!(next_list(&mut home)[0]["phase"], "over");
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_room_that_expires_leaves_the_list() {
    let valkey = ValkeyServer::start(&[]);
    let (relay, host) = (Relay::on(&valkey), token());
    let code = relay.make_room(&host);
    let clock = crate::support::ShiftedClock::new();
    clock.shift(2);
    let folder = tempfile::TempDir::new().unwrap();
    let later = Relay::start_with(folder, &["--valkey", &valkey.url()], &clock.environment());
    let mut home = Client::watch(&later, &host, &[&code]);
    assert_eq!(next_list(&mut home)[0]["phase"], "lobby");

    let mut store = redis::Client::open(valkey.url()).unwrap();
    let expire = redis::Cmd::pexpire(format!("mancala:room:{code}"), 0);
    expire.exec(&mut store).unwrap();
    home.catch_up();
    assert_eq!(next_list(&mut home), json!([]));
}

#[test]
fn bad_input_is_refused_by_name_and_leaves_the_list_as_it_was() {
    let (relay, host) = (Relay::start(&[]), token());
    let code = relay.make_slow_room(&host);
    let mut home = Client::watch(&relay, &host, &[&code]);
    next_list(&mut home);
    let watch =
        |token: &str, codes: &[&str]| json!({"type": "watch", "token": token, "codes": codes});
    for (message, detail) in [
        (watch("secret", &[]), "bad_token"),
        (watch(&host, &["12"]), "unreadable"),
        (watch(&host, &["123456"; 51]), "too_many_codes"),
        (sow(0, 1), "unreadable"),
    ] {
        home.send(message);
        home.assert_detail(detail);
    }
    relay.command(&code, &host, &sow(0, 2));
    assert_eq!(next_list(&mut home)[0]["moves"], "2");
    relay.signal("TERM");
    assert_eq!(home.read(), Err(Some(1012)));
}

#[test]
fn it_is_bound_by_the_limits_on_its_address() {
    let relay = Relay::start(&["--address-sockets", "3", "--address-seat-queries", "1:1"]);
    let table = Table::playing(&relay);
    let (ama, codes) = (&table.south.token, [&table.code]);
    let mut home = Client::watch(&relay, ama, &codes);
    next_list(&mut home);
    let mut one_more = Client::open_seats(&relay);
    home.send(json!({"type": "watch", "token": ama, "codes": codes}));
    for (client, detail) in [
        (&mut one_more, "too_many_sockets"),
        (&mut home, "too_many_messages"),
    ] {
        client.assert_detail(detail);
        assert_eq!(client.read(), Err(Some(1013)));
    }
}

#[test]
fn one_token_has_sixteen_lists_at_a_time() {
    let (relay, ama) = (Relay::start(&[]), token());
    let code = relay.make_slow_room(&ama);
    let watch = |token: &String| Client::watch(&relay, token, &[&code]);
    let mut homes: Vec<_> = (0..16).map(|_| watch(&ama)).collect();
    homes.iter_mut().for_each(|home| _ = next_list(home));
    watch(&ama).assert_detail("too_many_tabs");
    assert_eq!(next_list(&mut watch(&token())), json!([]));

    homes[0].send(json!({"type": "watch", "token": ama, "codes": []}));
    assert_eq!(next_list(&mut homes[0]), json!([]));
    homes.pop();
    eventually(|| relay.metric("watch_sockets") == Some(15));
    assert_eq!(next_list(&mut watch(&ama))[0]["code"], code);
}
