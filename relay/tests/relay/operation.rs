//! What whoever runs the relay sees.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Relay, Table, ValkeyServer, command, eventually};

#[track_caller]
pub fn assert_stops_saying(command: &mut Command, words: &[&str]) -> String {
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
fn a_valkey_user_that_lacks_a_permission_is_given_rules_that_suffice() {
    let valkey = ValkeyServer::start(&[]);
    let set_rules = |rules: &str| {
        let mut set = redis::cmd("ACL");
        set.arg(&["SETUSER", "relay", "reset", "on", ">secret"])
            .arg(rules.split_whitespace().collect::<Vec<_>>());
        set.exec(&mut redis::Client::open(valkey.url()).unwrap())
            .unwrap();
    };
    let url = valkey.url().replace("//", "//relay:secret@");
    let mut said = String::new();
    for too_few in ["~mancala:* +@all", "&mancala:* +@all", "~* &* +@all -time"] {
        set_rules(too_few);
        said = assert_stops_saying(on_any_port().args(["--valkey", &url]), &["&mancala:*"]);
    }
    set_rules(said.split_once("ACL rules:").unwrap().1);
    let [one, other] = [(); 2].map(|()| Relay::start(&["--valkey", &url]));
    Table::playing_across(&one, &other).play_a_move();
}

#[test]
fn a_valkey_behind_tls_is_used_only_if_its_certificate_is_trusted() {
    let folder = TempDir::new().unwrap();
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let (certificate, key) = (
        folder.path().join("cert.pem"),
        folder.path().join("key.pem"),
    );
    fs::write(&certificate, own.cert.pem()).unwrap();
    fs::write(&key, own.signing_key.serialize_pem()).unwrap();
    let valkey = ValkeyServer::start_with_tls(&certificate, &key);

    let words = ["certificate", "SSL_CERT_FILE"];
    assert_stops_saying(on_any_port().args(["--valkey", &valkey.url()]), &words);
    let trust = [("SSL_CERT_FILE", certificate)];
    let start = |()| {
        Relay::start_with(
            TempDir::new().unwrap(),
            &["--valkey", &valkey.url()],
            &trust,
        )
    };
    let [one, other] = [(); 2].map(start);
    Table::playing_across(&one, &other).play_a_move();
}

#[test]
fn a_bad_flag_is_named() {
    for (flag, value) in [
        ("--listen", "8080"),
        ("--allow-origin", "https://games.example/sub"),
        ("--trusted-proxy", "nginx"),
        ("--max-rooms", "0"),
        ("--address-rooms", "100"),
        ("--address-wrong-codes", "10:0"),
        ("--address-sockets", "0"),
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

/// OpenMetrics differs: it types a counter without `_total`, and ends with `# EOF`.
#[test]
fn metrics_are_in_the_text_format_that_their_content_type_names() {
    let relay = Relay::start(&[]);
    relay.get("/api/v1/rooms/123456");
    let answer = relay.get("/metrics");
    let content_type = answer.header("content-type").unwrap();
    assert!(content_type.starts_with("text/plain; version=0.0.4"));
    let (mut family, mut suffixes, mut samples) = ("", &[""][..], 0);
    for line in answer.text().lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["#", "HELP", _, _, ..] => {}
            ["#", "TYPE", name, "histogram"] => {
                (family, suffixes) = (name, &["_sum", "_count", "_bucket"])
            }
            ["#", "TYPE", name, kind @ ("counter" | "gauge")] => {
                assert_eq!(name.ends_with("_total"), kind == "counter", "{line}");
                (family, suffixes) = (name, &[""]);
            }
            [series, value] if value.parse::<f64>().is_ok() => {
                let suffix = series.split('{').next().unwrap().strip_prefix(family);
                assert!(suffix.is_some_and(|s| suffixes.contains(&s)), "{line}");
                samples += 1;
            }
            _ => panic!("{line}"),
        }
    }
    assert!(samples > 20);
}
