use serde_json::json;

use crate::support::{Client, Relay, Table, ValkeyServer, eventually, token};

fn two_relays() -> (ValkeyServer, Relay, Relay) {
    let valkey = ValkeyServer::start(&[]);
    let (one, other) = (Relay::on(&valkey), Relay::on(&valkey));
    (valkey, one, other)
}

#[test]
fn players_on_different_relays_see_moves_reactions_and_presence() {
    let (_valkey, one, other) = two_relays();
    let mut table = Table::playing_across(&one, &other);
    while table.south.room["phase"] == "playing" {
        table.play_a_move();
    }
    let Table {
        code,
        mut south,
        mut north,
    } = table;
    north.send(json!({"type": "react", "reaction": "good_game"}));
    assert_eq!(south.expect("reaction"), north.expect("reaction"));
    let _watcher = Client::join(&other, &code, &token());
    south.until("/watchers", 1);
    drop(north);
    south.until("/players/north/online", false);
}

#[test]
fn a_race_between_two_moves_has_one_winner() {
    let (_valkey, one, other) = two_relays();
    for _ in 0..10 {
        let Table {
            code,
            mut south,
            mut north,
        } = Table::playing(&one);
        let mut tab = Client::join(&other, &code, &south.token);
        south.sow(0, 1);
        tab.sow(0, 2);
        while north.moves().is_empty() {
            north.expect("room");
        }
        let (mut winner, mut loser) = match north.moves().as_str() {
            "1" => (south, tab),
            _ => (tab, south),
        };
        loser.assert_refused("stale_move");
        assert_eq!(loser.moves(), north.moves());
        assert_eq!(winner.catch_up()["moves"], north.moves());
    }
}

#[test]
fn a_dead_relays_player_is_away_and_can_go_on_at_another() {
    for signal in ["KILL", "TERM"] {
        let (_valkey, one, other) = two_relays();
        let mut table = Table::playing_across(&one, &other);
        table.play_a_move();
        other.signal(signal);
        table.south.until("/players/north/online", false);
        table.north = Client::join(&one, &table.code, &table.north.token);
        table.play_a_move();
        assert_eq!(table.south.room["players"]["north"]["online"], true);
    }
}

#[test]
fn a_relay_that_was_given_up_for_dead_catches_up() {
    let (_valkey, one, other) = two_relays();
    let mut table = Table::playing_across(&one, &other);
    other.signal("STOP");
    table.south.until("/players/north/online", false);
    // A join strikes the stopped relay off the room's list, so it is told nothing of the move.
    let _watcher = Client::join(&one, &table.code, &token());
    table.south.sow(0, 1);
    table.south.until("/moves", "1");
    other.signal("CONT");
    table.north.until("/moves", "1");
    table.south.until("/players/north/online", true);
}

#[test]
fn while_valkey_is_down_nothing_changes_and_then_play_goes_on() {
    let (mut valkey, one, other) = two_relays();
    let mut table = Table::playing_across(&one, &other);
    table.play_a_move();
    let watcher = Client::join(&other, &table.code, &token());
    table.both_until("/watchers", 1);

    valkey.kill();
    table.north.sow(1, 4);
    table.north.assert_refused("unavailable");
    one.get("/healthz").assert_refused(503, "unavailable");
    Client::knock(&one, &table.code, &token()).assert_refused("unavailable");
    drop(watcher);

    valkey.revive();
    eventually(|| one.is_healthy() && other.is_healthy());
    table.both_until("/watchers", 0);
    table.north.sow(1, 5);
    table.both_until("/moves", "15");
    table.both_until("/players/north/online", true);
    table.play_a_move();
}

#[test]
fn a_valkey_that_answers_but_cannot_store_is_down() {
    let (valkey, one, other) = two_relays();
    let mut table = Table::playing_across(&one, &other);
    let limit_memory = |bytes: u8| {
        let mut store = redis::Client::open(valkey.url()).unwrap();
        let mut set = redis::cmd("CONFIG");
        set.arg(&["SET", "maxmemory"]).arg(bytes);
        set.exec(&mut store).unwrap();
    };
    limit_memory(1);
    table.south.sow(0, 3);
    table.south.assert_refused("unavailable");
    assert!(!one.is_healthy());
    limit_memory(0);
    eventually(|| one.is_healthy() && other.is_healthy());
    table.south.sow(0, 4);
    table.both_until("/moves", "4");
}

#[test]
fn relays_share_one_limit_on_rooms() {
    let valkey = ValkeyServer::start(&[]);
    let relays = [(); 2].map(|()| Relay::start(&["--valkey", &valkey.url(), "--max-rooms", "3"]));
    let statuses = [0, 1, 0, 1, 0].map(|n| relays[n].ask_for_room(&[], &token()).status());
    assert_eq!(statuses, [201, 201, 201, 503, 503]);
}

#[test]
fn settings_that_could_lose_a_move_get_a_warning() {
    for (fsync, warned) in [("always", false), ("everysec", true)] {
        let valkey = ValkeyServer::start(&["--appendfsync", fsync]);
        let relay = Relay::on(&valkey);
        eventually(|| relay.log().contains("listening"));
        assert_eq!(relay.log().contains("set appendfsync to always"), warned);
    }
}
