use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Client, Relay, Table, ValkeyServer, eventually, token};

#[test]
fn every_phase_survives_a_kill() {
    let mut relay = Relay::start(&[]);
    let lobby = Table::lobby(&relay, &relay);
    let (mut playing, mut over) = (Table::playing(&relay), Table::playing(&relay));
    playing.play_a_move();
    over.north.send(json!({"type": "resign", "game": 1}));
    over.north.send(json!({"type": "rematch", "game": 1}));
    over.both_until("/rematch", json!(["north"]));
    let empty = relay.make_room(&token());

    relay.restart();
    for Table { code, south, north } in [lobby, playing, over] {
        let _north = Client::join(&relay, &code, &north.token);
        assert_eq!(Client::join(&relay, &code, &south.token).room, south.room);
    }
    assert_eq!(Client::join(&relay, &empty, &token()).room["you"], "north");
}

#[test]
fn a_signal_stops_it_cleanly_with_sockets_open() {
    for signal in ["TERM", "INT"] {
        let mut relay = Relay::start(&[]);
        let mut table = Table::playing(&relay);
        table.play_a_move();
        let _never_joins = Client::open(&relay, &table.code);
        relay.signal(signal);
        let closing = std::iter::repeat_with(|| table.south.read()).find_map(Result::err);
        assert_eq!(closing, Some(Some(1012)));
        eventually(|| relay.exit_status().is_some());
        assert!(relay.exit_status().unwrap().success());
        relay.restart();
        assert_eq!(Client::join(&relay, &table.code, &token()).moves(), "1");
    }
}

/// To the relay, a limit on the size of files is a disk with that much space.
#[cfg(target_os = "linux")]
fn limit_files_to(relay: &Relay, bytes: u64) {
    let (pid, limits) = (relay.pid().cast_signed(), (bytes, rlimit::INFINITY));
    rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some(limits), None).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_changes_and_the_relay_recovers_by_itself() {
    let mut relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let journal = fs::metadata(relay.folder().join("journal")).unwrap();
    limit_files_to(&relay, journal.len() + 100);

    table.south.sow(0, 3);
    table.south.assert_refused("unavailable");
    relay.get("/healthz").assert_refused(503, "unavailable");
    let answer = relay.ask_for_room(&[], &token());
    answer.assert_refused(503, "unavailable");
    assert_eq!(relay.metric("store_up"), Some(0));
    assert_eq!(table.north.catch_up()["moves"], "");

    limit_files_to(&relay, rlimit::INFINITY);
    eventually(|| relay.is_healthy());
    table.south.sow(0, 4);
    table.both_until("/moves", "4");
    relay.restart();
    assert_eq!(Client::join(&relay, &table.code, &token()).moves(), "4");
}

#[test]
fn an_unreadable_room_harms_no_other_and_is_left_as_it_is() {
    let valkey = ValkeyServer::start(&[]);
    let (relay, host) = (Relay::on(&valkey), token());
    let code = relay.make_room(&host);
    let mut store = redis::Client::open(valkey.url()).unwrap();
    let key = format!("mancala:room:{code}");
    let damage = redis::Cmd::hset(&key, "room", "{damaged");
    damage.exec(&mut store).unwrap();

    Client::knock(&relay, &code, &host).assert_refused("unavailable");
    eventually(|| relay.log().contains("a stored room cannot be read"));
    assert!(relay.is_healthy());
    Table::playing(&relay).play_a_move();
    let left = redis::Cmd::hget(&key, "room").query(&mut store);
    assert_eq!(left, Ok("{damaged".to_owned()));
}

/// The fixture's rooms are those of `rooms-1.jsonl`, and one that cannot be read. None expires.
#[test]
fn a_data_folder_in_format_1_opens() {
    let folder = TempDir::new().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/folder-1");
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let relay = Relay::start_in(folder, &[]);
    let kofi = "00000000-0000-4000-8000-000000000002";
    Client::knock(&relay, "000000", kofi).assert_refused("unavailable");
    for (code, phase, moves) in [
        ("000001", "lobby", ""),
        ("000002", "playing", "36"),
        ("000003", "over", "36"),
    ] {
        let room = Client::join(&relay, code, kofi).room;
        let found = [&room["you"], &room["phase"], &room["moves"]];
        assert_eq!(found, ["north", phase, moves].map(Value::from).each_ref());
    }
    assert_eq!(relay.metric("rooms_stored"), Some(4));
}
