//! `kill -9` at random moments under load. Set `MANCALA_KILLS` for more than a few.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Client, Relay, Table, ValkeyServer, eventually};

const ROOMS: usize = 16;

fn kills() -> usize {
    std::env::var("MANCALA_KILLS").map_or(5, |count| count.parse().unwrap())
}

/// The newest room that either player has been sent.
fn newest(table: &Table) -> Value {
    let rooms = [&table.south.room, &table.north.room].into_iter();
    let newest = rooms.max_by_key(|room| room["version"].as_u64());
    newest.unwrap().clone()
}

/// Takes the room one step on, in any phase. `None` once a socket has closed or been refused.
fn step(table: &mut Table, random: &mut fastrand::Rng) -> Option<()> {
    let (room, position) = (table.south.room.clone(), table.south.position());
    let (game, ply) = (&room["game"], table.south.moves().len());
    let (sender, message) = match room["phase"].as_str().unwrap() {
        "lobby" => (&mut table.south, json!({"type": "start"})),
        "over" if room["rematch"] == json!([]) => {
            (&mut table.south, json!({"type": "rematch", "game": game}))
        }
        "over" => (&mut table.north, json!({"type": "rematch", "game": game})),
        _ if random.u8(..60) == 0 => (&mut table.north, json!({"type": "resign", "game": game})),
        _ => {
            let pit = random.choice(position.legal_pits().collect::<Vec<_>>());
            let sow = json!({"type": "sow", "game": game, "ply": ply, "pit": pit});
            (table.player(position.to_move().unwrap()), sow)
        }
    };
    sender.socket.send(message.to_string().into()).ok()?;
    for player in [&mut table.south, &mut table.north] {
        while player.room["version"].as_u64() <= room["version"].as_u64() {
            let message = player.read().ok().filter(|m| m["code"] != "unavailable")?;
            assert_eq!(message["type"], "room", "{message}");
        }
    }
    Some(())
}

/// Plays at every table until `kill`, which comes at a random moment, stops them. Returns the
/// number of changes seen.
fn play_until(tables: &mut [Table], random: &mut fastrand::Rng, kill: impl FnOnce()) -> usize {
    let seen = &AtomicUsize::new(0);
    thread::scope(|scope| {
        for table in tables {
            let mut random = random.fork();
            scope.spawn(move || {
                while step(table, &mut random).is_some() {
                    seen.fetch_add(1, Ordering::Relaxed);
                }
            });
        }
        eventually(|| seen.load(Ordering::Relaxed) >= ROOMS);
        thread::sleep(Duration::from_micros(random.u64(..100_000)));
        kill();
    });
    seen.load(Ordering::Relaxed)
}

fn rejoin_and_check(table: &mut Table, relay: &Relay) {
    let seen = newest(table);
    table.north = Client::join(relay, &table.code, &table.north.token);
    table.south = Client::join(relay, &table.code, &table.south.token);
    let found = &table.south.room;
    assert!(
        found["version"].as_u64() >= seen["version"].as_u64(),
        "lost {seen}"
    );
    if found["version"] == seen["version"] {
        for field in ["phase", "game", "moves", "result", "score", "rematch"] {
            assert_eq!(found[field], seen[field]);
        }
    } else if found["game"] == seen["game"] {
        assert!(
            table
                .south
                .moves()
                .starts_with(seen["moves"].as_str().unwrap())
        );
    }
}

#[test]
fn nothing_that_a_player_saw_is_lost_when_the_relay_is_killed() {
    let (mut relay, mut random) = (Relay::start(&[]), fastrand::Rng::with_seed(1));
    let mut tables: Vec<_> = (0..ROOMS).map(|_| Table::lobby(&relay, &relay)).collect();
    let mut changes = 0;
    for _ in 0..kills() {
        changes += play_until(&mut tables, &mut random, || relay.kill());
        relay.restart();
        tables.iter_mut().for_each(|t| rejoin_and_check(t, &relay));
    }
    println!("{} kills, {changes} changes seen, none lost", kills());
}

#[test]
fn nothing_that_a_player_saw_is_lost_when_valkey_is_killed() {
    let (mut valkey, mut random) = (ValkeyServer::start(&[]), fastrand::Rng::with_seed(1));
    let mut relay = Relay::on(&valkey);
    let mut tables: Vec<_> = (0..ROOMS).map(|_| Table::lobby(&relay, &relay)).collect();
    let mut changes = 0;
    for _ in 0..kills() {
        changes += play_until(&mut tables, &mut random, || {
            valkey.kill();
            relay.kill();
        });
        valkey.revive();
        relay.restart();
        tables.iter_mut().for_each(|t| rejoin_and_check(t, &relay));
    }
    println!("{} kills, {changes} changes seen, none lost", kills());
}
