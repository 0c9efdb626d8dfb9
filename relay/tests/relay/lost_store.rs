//! A store that loses its files, its data or the right time must say so, and destroy nothing.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Client, Relay, Table, ValkeyServer, command, eventually, token};

#[test]
#[cfg(unix)]
fn nothing_is_acknowledged_once_a_file_is_deleted_emptied_or_replaced() {
    let replace = |folder: &Path| {
        fs::copy(folder.join("journal"), folder.join("copy")).unwrap();
        fs::rename(folder.join("copy"), folder.join("journal")).unwrap();
    };
    let harms: [(fn(&Path), _); 5] = [
        (
            |folder| fs::remove_dir_all(folder).unwrap(),
            "cannot be found",
        ),
        (
            |folder| fs::remove_file(folder.join("journal")).unwrap(),
            "journal cannot be found",
        ),
        (
            |folder| fs::write(folder.join("journal"), "").unwrap(),
            "journal has been cut short",
        ),
        (
            |folder| fs::write(folder.join("rooms.redb"), "").unwrap(),
            "rooms.redb has been cut short",
        ),
        (replace, "journal has been replaced"),
    ];
    for (harm, cause) in harms {
        let relay = Relay::start(&[]);
        let mut table = Table::playing(&relay);
        harm(relay.folder());
        table.south.sow(0, 3);
        table.south.assert_detail("store_down");
        relay.get("/healthz").assert_refused(503, "unavailable");
        eventually(|| relay.log().contains(cause));
    }
}

#[test]
#[cfg(unix)]
fn a_folder_that_is_moved_away_and_back_loses_nothing() {
    let (mut relay, elsewhere) = (Relay::start(&[]), TempDir::new().unwrap());
    let mut table = Table::playing(&relay);
    table.play_a_move();
    let moved = elsewhere.path().join("moved");
    fs::rename(relay.folder(), &moved).unwrap();
    table.north.sow(1, 4);
    table.north.assert_refused("unavailable");
    assert!(!relay.folder().exists());

    fs::rename(&moved, relay.folder()).unwrap();
    table.north.sow(1, 5);
    table.both_until("/moves", "15");
    eventually(|| relay.log().contains("the store works again"));
    relay.restart();
    assert_eq!(Client::join(&relay, &table.code, &token()).moves(), "15");
}

#[test]
fn a_folder_with_a_part_missing_stops_the_relay_and_is_not_made_new() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/folder-1");
    for (kept, emptied, cause) in [
        ("journal", None, "rooms.redb is missing or empty"),
        (
            "journal",
            Some("rooms.redb"),
            "rooms.redb is missing or empty",
        ),
        ("rooms.redb", None, "journal is missing"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::copy(fixture.join(kept), folder.path().join(kept)).unwrap();
        emptied.inspect(|name| fs::write(folder.path().join(name), "").unwrap());
        // Twice, since a service manager tries again.
        for _ in 0..2 {
            let mut relay = command();
            relay
                .args(["--listen", "127.0.0.1:0", "--data"])
                .arg(folder.path());
            crate::operation::assert_stops_saying(&mut relay, &[cause, "backup"]);
        }
    }
}

#[test]
fn a_valkey_that_is_set_to_keep_nothing_is_reported_and_used_again() {
    let mut valkey = ValkeyServer::start(&["--appendonly", "no", "--save", ""]);
    let relay = Relay::on(&valkey);
    assert!(relay.is_healthy() && !relay.log().contains("lost its data"));
    valkey.kill();
    valkey.revive();
    eventually(|| relay.log().contains("Valkey has lost its data") && relay.is_healthy());
}

#[test]
fn a_valkey_without_its_files_is_down_until_they_are_back() {
    let mut valkey = ValkeyServer::start(&[]);
    let relay = Relay::on(&valkey);
    let mut table = Table::playing(&relay);
    table.play_a_move();
    let [files, moved] = ["appendonlydir", "moved"].map(|name| valkey.folder().join(name));
    valkey.kill();
    fs::rename(&files, &moved).unwrap();
    valkey.revive();
    eventually(|| relay.log().contains("Valkey has lost its data"));
    relay.get("/healthz").assert_refused(503, "unavailable");
    relay
        .ask_for_room(&[], &token())
        .assert_refused(503, "unavailable");
    Client::knock(&relay, &table.code, &token()).assert_detail("store_down");
    assert!(!relay.log().contains("works again"));

    valkey.kill();
    fs::remove_dir_all(&files).unwrap();
    fs::rename(&moved, &files).unwrap();
    valkey.revive();
    eventually(|| relay.is_healthy());
    table.north.sow(1, 5);
    table.both_until("/moves", "15");
}

#[test]
fn a_flushed_valkey_is_down_until_a_relay_starts_on_it() {
    let valkey = ValkeyServer::start(&[]);
    let relay = Relay::on(&valkey);
    let mut store = redis::Client::open(valkey.url()).unwrap();
    redis::cmd("FLUSHALL").exec(&mut store).unwrap();
    eventually(|| relay.log().contains("the store is down"));
    relay.get("/healthz").assert_refused(503, "unavailable");

    let started = Relay::on(&valkey);
    eventually(|| relay.is_healthy());
    Table::playing_across(&relay, &started).play_a_move();
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod clock {
    use super::*;
    use crate::support::ShiftedClock;

    #[test]
    fn a_clock_that_jumps_is_reported_and_expires_no_room() {
        let clock = ShiftedClock::new();
        for days in [40, -40] {
            let mut relay = Relay::start(&[]);
            let idle = relay.make_room(&token());
            relay.restart_with(&clock.environment());
            let mut table = Table::playing(&relay);
            clock.shift(days);
            table.play_a_move();
            let made = relay.make_room(&token());
            assert_eq!(relay.get(&format!("/api/v1/rooms/{idle}")).status(), 200);
            eventually(|| relay.log().contains("the system clock has jumped"));

            clock.shift(0);
            relay.restart();
            for code in [&idle, &made, &table.code] {
                Client::join(&relay, code, &token());
            }
        }
    }

    #[test]
    fn a_start_with_the_clock_ahead_is_reported_and_deletes_no_room() {
        let (clock, mut relay) = (ShiftedClock::new(), Relay::start(&[]));
        let code = relay.make_room(&token());
        // A start moves the journal's rooms to the database, which is where they are deleted.
        relay.restart();
        let is_empty = |name| {
            fs::metadata(relay.folder().join(name))
                .map(|file| file.len() == 0)
                .ok()
        };
        eventually(|| is_empty("journal") == Some(true) && is_empty("journal.previous").is_none());

        let warned = |relay: &Relay| relay.log().contains("most rooms have expired");
        assert!(!warned(&relay));
        clock.shift(40);
        relay.restart_with(&clock.environment());
        eventually(|| warned(&relay));
        assert_eq!(relay.get(&format!("/api/v1/rooms/{code}")).status(), 404);
        relay.restart();
        Client::join(&relay, &code, &token());
    }

    #[test]
    fn a_relay_that_starts_with_its_clock_behind_expires_nothing_in_valkey() {
        let (clock, valkey) = (ShiftedClock::new(), ValkeyServer::start(&[]));
        let (right, mut behind) = (Relay::on(&valkey), Relay::on(&valkey));
        clock.shift(-40);
        behind.restart_with(&clock.environment());
        Table::playing_across(&behind, &right).play_a_move();
    }
}
