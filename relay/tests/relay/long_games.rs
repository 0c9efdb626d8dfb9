//! The longest game that the rules allow. All but its end is put straight into the store.

use std::fs::{self, OpenOptions};
use std::io::Write;

use mancala_engine::{Game, Moves, Side};
use serde_json::{Value, json};

use crate::support::{Client, Relay, ValkeyServer, token};

const LONGEST: &str = include_str!("../../../engine/tests/vectors/longest-oware.txt");
const PLANTED: usize = Game::MAX_PLY - 2;

fn longest() -> Game {
    let moves: Moves = LONGEST.trim().parse().unwrap();
    Game::replay("4/oware".parse().unwrap(), &moves).unwrap()
}

/// The fields of a stored room that is two sowings from the end.
fn planted() -> Value {
    let game = longest().until(PLANTED);
    json!({"moves": game.moves(), "position": game.position()})
}

fn make_room(relay: &Relay, host: &str) -> String {
    relay.make_room_with(host, &json!({"rules": "oware", "pace": "slow"}))
}

/// Plays the last two sowings, while the host's seats are watched.
fn finish(souths: &Relay, norths: &Relay, code: &str, host: &str) {
    let game = longest();
    let mut south = Client::join_v2(souths, code, host);
    let mut north = Client::join_v2(norths, code, &token());
    let mut home = Client::watch(norths, host, &[code]);
    assert_eq!(
        home.expect("seats")["rooms"][0]["moves"],
        planted()["moves"]
    );
    for ply in PLANTED..Game::MAX_PLY {
        let mover = match game.until(ply).position().to_move() {
            Some(Side::South) => &mut south,
            _ => &mut north,
        };
        mover.sow(ply, game.moves()[ply].number());
        for client in [&mut south, &mut north] {
            client.until("/moves", json!(game.until(ply + 1).moves()));
        }
    }
    assert_is_whole(&north.room);
    while home.expect("seats")["rooms"][0]["phase"] != "over" {}
    assert_is_whole(&norths.seat(host, code));
}

#[track_caller]
fn assert_is_whole(room: &Value) {
    let end = longest().position();
    assert_eq!([&room["phase"], &room["moves"]], ["over", LONGEST.trim()]);
    assert_eq!(room["position"], json!(end));
    assert_eq!(
        room["result"],
        json!({"winner": end.winner(), "reason": "seeds"})
    );
}

#[test]
fn two_relays_on_a_valkey_play_it_to_its_end() {
    let valkey = ValkeyServer::start(&[]);
    let (one, other, host) = (Relay::on(&valkey), Relay::on(&valkey), token());
    let code = make_room(&one, &host);
    valkey.plant(&code, &planted());
    finish(&one, &other, &code, &host);
}

#[test]
fn the_embedded_store_keeps_it_through_a_kill() {
    let (mut relay, host) = (Relay::start(&[]), token());
    let code = make_room(&relay, &host);
    relay.kill();
    let path = relay.folder().join("journal");
    let journal = fs::read_to_string(&path).unwrap();
    let (_, line) = journal.trim_end().split_once(' ').unwrap();
    let (head, room) = line.split_at(line.find('{').unwrap());
    let mut room: Value = serde_json::from_str(room).unwrap();
    for field in ["moves", "position"] {
        room[field] = planted()[field].take();
    }
    let line = format!("{head}{room}");
    let mut file = OpenOptions::new().append(true).open(path).unwrap();
    writeln!(file, "{:08x} {line}", crc32fast::hash(line.as_bytes())).unwrap();
    relay.restart();
    finish(&relay, &relay, &code, &host);
    relay.restart();
    assert_is_whole(&relay.seat(&host, &code));
}
