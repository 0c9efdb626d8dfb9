//! Other programs rely on these messages. Lines may be added to the fixtures, but never changed.

use mancala_protocol::{ClientMessage, Ending, NewRoom, RefusalCode, ServerMessage};
use serde_json::{Value, json};

fn value(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

fn room_with(field: &str, content: Value) -> String {
    let mut room = value(include_str!("server.jsonl").lines().next().unwrap());
    room[field] = content;
    room.to_string()
}

#[test]
fn client_messages_keep_their_shape() {
    for line in include_str!("client.jsonl").lines() {
        let message: ClientMessage = serde_json::from_str(line).unwrap();
        assert_eq!(json!(message), value(line));
    }
}

#[test]
fn server_messages_keep_their_shape() {
    for line in include_str!("server.jsonl").lines() {
        assert_eq!(json!(ServerMessage::parse(line).unwrap()), value(line));
    }
}

#[test]
fn a_new_room_needs_only_a_token() {
    let room: NewRoom = serde_json::from_str(r#"{"token":"t"}"#).unwrap();
    assert_eq!((room.seeds.get(), room.name), (4, None));
}

#[test]
fn a_client_outlives_what_a_newer_relay_adds() {
    assert_eq!(ServerMessage::parse(r#"{"type":"clock","left":3}"#), None);
    assert!(ServerMessage::parse(&room_with("clock", json!({"left": 3}))).is_some());

    let timed_out = room_with("result", json!({"winner": "north", "reason": "time"}));
    let Some(ServerMessage::Room(room)) = ServerMessage::parse(&timed_out) else {
        panic!("the room was not read");
    };
    assert_eq!(room.result.unwrap().reason, Ending::Unknown);

    let refusal = r#"{"type":"error","code":"closed_on_sundays","message":"No."}"#;
    let Some(ServerMessage::Error(refusal)) = ServerMessage::parse(refusal) else {
        panic!("the refusal was not read");
    };
    assert_eq!(refusal.code, RefusalCode::Unknown);
}
