use std::io::{ErrorKind, Read, Write};
use std::iter::repeat_with;
use std::net::TcpStream;

use serde_json::json;
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::support::{Client, Relay, TIMEOUT, Table, eventually, token};

fn fragment(bytes: &[u8], kind: Data, last: bool) -> Message {
    Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), last))
}

#[test]
fn nonsense_is_refused_and_the_socket_goes_on() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let nested = format!(r#"{{"type":"start","x":{}}}"#, "[".repeat(4000));
    let binary = Message::binary(r#"{"type":"resign","game":1}"#);
    for message in ["{\"type\":".into(), "null".into(), nested.into(), binary] {
        table.south.socket.send(message).unwrap();
        table.south.assert_refused("bad_message");
    }
    for piece in [
        fragment(br#"{"type":"sow","game":1,"#, Data::Text, false),
        fragment(br#""ply":0,"pit":2}"#, Data::Continue, true),
    ] {
        table.south.socket.send(piece).unwrap();
    }
    table.both_until("/moves", "2");
}

#[test]
fn a_message_too_large_or_not_utf_8_closes_the_socket_with_its_reason() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let ping_of = |bytes: usize| Message::text(format!("{:bytes$}", r#"{"type":"ping"}"#));
    table.south.socket.send(ping_of(4096)).unwrap();
    table.south.expect("pong");
    let half = |kind, last| fragment(&[b' '; 3000], kind, last);
    let halves = vec![half(Data::Text, false), half(Data::Continue, true)];
    for (frames, refusal, closing) in [
        (vec![ping_of(4097)], "too_large", 1009),
        (halves, "too_large", 1009),
        (
            vec![fragment(b"\xff", Data::Text, true)],
            "bad_message",
            1008,
        ),
    ] {
        let mut client = Client::join(&relay, &table.code, &table.south.token);
        for frame in frames {
            client.socket.send(frame).unwrap();
        }
        client.assert_refused(refusal);
        assert_eq!(client.read(), Err(Some(closing)));
    }
    // The head of a frame of a terabyte, whose body never comes.
    let mut client = Client::open(&relay, &table.code);
    let head = [0x81, 0xff, 0, 0, 1, 0, 0, 0, 0, 0, 1, 2, 3, 4];
    client.socket.get_mut().write_all(&head).unwrap();
    client.assert_refused("too_large");
    table.play_a_move();
}

#[test]
fn a_flood_is_refused_and_then_cut_off() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let mut flooder = Client::join(&relay, &table.code, &token());
    for _ in 0..5000 {
        flooder.socket.write(r#"{"type":"ping"}"#.into()).unwrap();
    }
    flooder.socket.flush().unwrap();
    let answers: Vec<_> = repeat_with(|| flooder.read())
        .map_while(Result::ok)
        .collect();
    assert!(answers[..100].iter().all(|answer| answer["type"] == "pong"));
    assert!(answers.len() < 5000);
    assert_eq!(answers.last().unwrap()["code"], "too_fast");
    table.play_a_move();
}

#[test]
fn reactions_have_a_lower_limit_that_leaves_play_alone() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let south = &mut table.south;
    let refused = (0..80).position(|_| {
        south.send(json!({"type": "react", "reaction": "hello"}));
        south.read().unwrap()["code"] == "too_fast"
    });
    assert!(refused >= Some(8));
    south.sow(0, 1);
    south.until("/moves", "1");
}

#[test]
fn silent_peers_are_dropped_and_one_that_answers_pings_stays() {
    let relay = Relay::start(&[]);
    let Table {
        code,
        mut south,
        north: _never_reads,
    } = Table::playing(&relay);
    let mut never_joins = Client::open(&relay, &code);
    let mut never_asks = TcpStream::connect(&relay.host).unwrap();
    never_asks.set_read_timeout(Some(TIMEOUT)).unwrap();

    south.until("/players/north/online", false);
    south.sow(0, 1);
    south.until("/moves", "1");
    never_joins.assert_refused("not_allowed");
    let closed = never_asks.read_to_end(&mut Vec::new());
    assert!(!closed.is_err_and(|error| error.kind() == ErrorKind::WouldBlock));
    eventually(|| relay.metric("sockets") == Some(1));
}

#[test]
fn a_reader_that_never_reads_holds_up_nobody_and_is_dropped_though_it_talks() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let mut stalled = Client::join(&relay, &table.code, &token());
    let window = socket2::SockRef::from(stalled.socket.get_ref());
    window.set_recv_buffer_size(4096).unwrap();
    // Long names fill its buffers sooner.
    for player in [&mut table.south, &mut table.north] {
        player.send(json!({"type": "rename", "name": "🌱".repeat(40)}));
    }
    let passer_by = token();
    eventually(|| {
        // Each coming and going sends the room to everyone.
        for _ in 0..10 {
            Client::join(&relay, &table.code, &passer_by);
        }
        table.north.catch_up();
        table.south.catch_up();
        stalled.socket.send(Message::Pong("".into())).is_err()
    });
    table.both_until("/watchers", 0);
    table.play_a_move();
}

#[test]
fn a_room_full_of_watchers_still_lets_its_players_in() {
    let relay = Relay::start(&[]);
    let Table {
        code,
        south,
        north: _north,
    } = Table::playing(&relay);
    let join = |token: &str| Client::join(&relay, &code, token);
    let watchers: Vec<_> = (0..64).map(|_| join(&token())).collect();
    Client::knock(&relay, &code, &token()).assert_refused("room_full");
    let _second_tabs: Vec<_> = watchers[..30].iter().map(|w| join(&w.token)).collect();
    Client::knock(&relay, &code, &watchers[0].token).assert_refused("room_full");
    assert_eq!(join(&south.token).room["you"], "south");
}

#[test]
fn a_tokens_ninth_socket_closes_its_first() {
    let relay = Relay::start(&[]);
    let Table {
        code,
        mut south,
        mut north,
    } = Table::playing(&relay);
    let tab = |_| Client::join(&relay, &code, &south.token);
    let mut tabs: Vec<_> = (0..8).map(tab).collect();
    south.assert_refused("room_full");
    tabs[0].sow(0, 1);
    north.until("/moves", "1");
}

#[test]
fn past_the_most_rooms_no_more_are_made_and_the_rest_go_on() {
    let relay = Relay::start(&["--max-rooms", "1"]);
    let mut table = Table::playing(&relay);
    let answer = relay.ask_for_room(&[], &token());
    answer.assert_refused(503, "unavailable");
    table.play_a_move();
}
