//! What the relay makes of the headers that a proxy drops, changes or adds.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use crate::support::{Relay, eventually, token};

const KEY: (&str, &str) = ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==");
const SOCKET: &str = "/api/v1/rooms/123456/socket";

#[test]
fn dropped_upgrade_headers_are_named_in_the_log_once() {
    let relay = Relay::start(&[]);
    for kept in [
        ("upgrade", "websocket"),
        ("connection", "upgrade"),
        ("connection", "close"),
    ] {
        let answer = relay.request("GET", SOCKET, &[KEY, kept], "");
        answer.assert_refused(400, "bad_message");
        assert_eq!(answer.json()["detail"], "proxy_misconfigured");
    }
    relay.signal("TERM");
    eventually(|| relay.log().contains("stopping"));
    assert_eq!(relay.log().matches("proxy_set_header Upgrade").count(), 1);
}

#[test]
fn a_changed_host_is_named_in_the_log_and_not_blamed_on_the_page() {
    let relay = Relay::start(&[]);
    for (site, detail) in [
        ("same-origin", "proxy_misconfigured"),
        ("cross-site", "foreign_origin"),
    ] {
        let headers = [
            ("origin", "https://games.example"),
            ("sec-fetch-site", site),
        ];
        let answer = relay.ask_for_room(&headers, &token());
        answer.assert_refused(403, "not_allowed");
        assert_eq!(answer.json()["detail"], detail);
    }
    let words = [
        "proxy_set_header Host",
        "https://games.example",
        "--allow-origin",
    ];
    eventually(|| words.iter().all(|word| relay.log().contains(word)));
}

#[test]
fn a_proxy_that_hides_its_clients_addresses_is_named_in_the_log() {
    let untrusted = Relay::start(&[]);
    untrusted.ask_for_room(&[("x-forwarded-for", "192.0.2.1")], &token());
    eventually(|| untrusted.log().contains("name it in --trusted-proxy"));
    assert!(!untrusted.log().contains("192.0.2.1"));

    let trusted = Relay::start(&["--trusted-proxy", "127.0.0.1"]);
    trusted.make_room(&token());
    eventually(|| trusted.log().contains("proxy_set_header X-Forwarded-For"));
}

#[test]
fn a_prefix_that_was_not_taken_off_is_named_in_the_log() {
    for (prefix, path, warned) in [
        ("/mancala", "/mancala/", true),
        ("/mancala/", "/mancala/room/123456", true),
        ("/puzzle", "/puzzles/1", false),
        ("/", "/", false),
    ] {
        let relay = Relay::start(&[]);
        relay.request("GET", path, &[("x-forwarded-prefix", prefix)], "");
        relay.signal("TERM");
        eventually(|| relay.log().contains("stopping"));
        assert_eq!(
            relay.log().contains("take the prefix off"),
            warned,
            "{path}"
        );
    }
}

#[test]
fn the_first_of_several_forwarded_hosts_is_the_browsers() {
    let relay = Relay::start(&["--trusted-proxy", "127.0.0.1"]);
    for (origin, status) in [
        ("https://games.example", 201),
        ("https://inner.example", 403),
    ] {
        let hosts = ("x-forwarded-host", "games.example, inner.example");
        let answer = relay.ask_for_room(&[("origin", origin), hosts], &token());
        assert_eq!(answer.status(), status);
    }
}

#[test]
fn a_wrong_websocket_version_is_told_the_right_one() {
    let relay = Relay::start(&[]);
    let mut stream = TcpStream::connect(&relay.host).unwrap();
    let request = format!(
        "GET {SOCKET} HTTP/1.1\r\nhost: {}\r\nupgrade: websocket\r\nconnection: upgrade\r\n\
         {}: {}\r\nsec-websocket-version: 8\r\n\r\n",
        relay.host, KEY.0, KEY.1
    );
    stream.write_all(request.as_bytes()).unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    assert_eq!(head[0], "HTTP/1.1 400 Bad Request");
    assert!(
        head.contains(&"sec-websocket-version: 13".into()),
        "{head:?}"
    );
}
