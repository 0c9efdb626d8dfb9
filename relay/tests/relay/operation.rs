//! What whoever runs the relay sees.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Relay, Table, ValkeyServer, command, eventually};

#[track_caller]
fn assert_stops_saying(command: &mut Command, words: &[&str]) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{said}");
    assert!(words.iter().all(|word| said.contains(word)), "{said}");
    said
}

fn on_any_port() -> Command {
    let mut command = command();
    command.env("MANCALA_LISTEN", "127.0.0.1:0");
    command
}

#[test]
fn a_busy_port_or_folder_stops_it_with_advice() {
    let (relay, folder) = (Relay::start(&[]), TempDir::new().unwrap());
    let mut same_port = command();
    same_port.args(["--listen", &relay.host, "--data"]);
    let words = [&relay.host, "Another program", "--listen"];
    assert_stops_saying(same_port.arg(folder.path()), &words);

    let words = ["another relay", "--data"];
    assert_stops_saying(on_any_port().env("MANCALA_DATA", relay.folder()), &words);
    Table::playing(&relay).play_a_move();
}

#[test]
fn an_unusable_folder_stops_it_with_advice_and_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("rooms.redb");
    let content = "not a database ".repeat(1000);
    fs::write(&file, &content).unwrap();
    let words = ["cannot write", "--data"];
    assert_stops_saying(on_any_port().arg("--data").arg(file.join("in")), &words);
    let words = ["cannot read", "backup"];
    assert_stops_saying(on_any_port().arg("--data").arg(folder.path()), &words);
    assert_eq!(fs::read_to_string(file).unwrap(), content);
}

#[test]
fn a_valkey_that_cannot_be_used_stops_it_without_showing_the_password() {
    let valkey = ValkeyServer::start(&["--requirepass", "right"]);
    let wrong = valkey.url().replace("//", "//:hunter2@");
    for url in [&wrong, &wrong.replace("redis:", "valkyrie:")] {
        let said = assert_stops_saying(on_any_port().args(["--valkey", url]), &["--valkey"]);
        assert!(!said.contains("hunter2"), "{said}");
    }
    let right = wrong.replace("hunter2", "right");
    assert!(Relay::start(&["--valkey", &right]).is_healthy());
}

#[test]
fn a_bad_flag_is_named() {
    for (flag, value) in [
        ("--listen", "8080"),
        ("--allow-origin", "https://games.example/sub"),
        ("--trusted-proxy", "nginx"),
        ("--max-rooms", "0"),
    ] {
        assert_stops_saying(command().args([flag, value]), &[flag, value]);
    }
}

#[test]
fn logs_are_json_without_names_and_no_token_is_written_anywhere() {
    let mut relay = Relay::start(&["--log", "debug"]);
    let mut table = Table::playing(&relay);
    let rename = json!({"type": "rename", "name": "Kofi\n{\"level\":\"ERROR\"}"});
    table.north.send(rename);
    table.both_until("/players/north/name", "Kofi {\"level\":\"ERROR\"}");
    let mut written = relay.get("/metrics").text().to_owned() + &table.south.room.to_string();
    relay.signal("TERM");
    eventually(|| relay.exit_status().is_some() && relay.log().contains("stopping"));

    let log = relay.log();
    assert!(!log.contains("Kofi"));
    for line in log.lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        assert!(event["timestamp"].is_string() && event["message"].is_string());
    }
    written += &log;
    for file in fs::read_dir(relay.folder()).unwrap().map(Result::unwrap) {
        written += &String::from_utf8_lossy(&fs::read(file.path()).unwrap());
    }
    assert!(written.contains(&table.code));
    for token in [table.south.token, table.north.token] {
        assert!(!written.contains(&token) && !written.contains(&token.replace('-', "")));
    }
}

#[test]
fn metrics_follow_sockets_rooms_and_refusals() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    table.north.sow(0, 1);
    table.north.assert_refused("not_your_turn");
    for (name, value) in [
        ("sockets", 2),
        ("rooms_open", 1),
        ("rooms_made_total", 1),
        ("store_up", 1),
        ("refusals_total{code=\"not_your_turn\"}", 1),
    ] {
        assert_eq!(relay.metric(name), Some(value), "{name}");
    }
    drop(table);
    eventually(|| relay.metric("rooms_open") == Some(0) && relay.metric("sockets") == Some(0));
    assert_eq!(relay.metric("rooms_stored"), Some(1));
}
