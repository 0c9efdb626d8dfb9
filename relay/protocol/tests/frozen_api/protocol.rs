//! Codes, requests and messages. Never edit this file: see `main.rs`.

use mancala_engine::{BySide, Seeds, Side};
use mancala_protocol::{
    BadCode, Claim, ClientMessage, Code, Ending, GameResult, MAX_NAME_CHARS, NewRoom, Phase,
    Player, Reaction, Refusal, RefusalCode, Role, RoomMade, RoomSummary, RoomView, ServerMessage,
};
use serde_json::{Value, from_value, json};

use crate::{assert_wire, assert_written, pit, position};

const _: usize = MAX_NAME_CHARS;
const _: fn(&str) -> Result<Code, BadCode> = Code::from_typed;
const _: fn(&Code) -> &str = Code::as_str;
const _: fn(&Code) -> String = Code::grouped;
const _: fn(&str) -> Option<ServerMessage> = ServerMessage::parse;
const _: fn(Role) -> Option<Side> = Role::side;

/// This can be called at compile time.
const _: Option<Side> = Role::South.side();

fn name(text: &str) -> Option<String> {
    Some(text.to_owned())
}

#[track_caller]
fn assert_server_wire(message: ServerMessage, wire: Value) {
    assert_written(&message, &wire);
    assert_eq!(ServerMessage::parse(&wire.to_string()), Some(message));
}

#[test]
fn codes() {
    let code: Code = "048291".parse().unwrap();
    assert_eq!(
        (code.as_str(), code.grouped().as_str()),
        ("048291", "048 291")
    );
    assert_eq!(code.to_string(), "048291");
    for typed in ["048 291", "https://example.org/room/048291"] {
        assert_eq!(Code::from_typed(typed).as_ref(), Ok(&code));
    }
    assert_wire(code, json!("048291"));
    assert_eq!("123".parse::<Code>(), Err(BadCode::Length(3_usize)));
    assert_eq!("12345x".parse::<Code>(), Err(BadCode::NotADigit('x')));
    assert_eq!(
        Code::from_typed(&"1".repeat(100_000)),
        Err(BadCode::TooLong)
    );
}

#[test]
fn requests_and_their_answers() {
    assert!(MAX_NAME_CHARS >= 40);
    let room = |seeds, name| NewRoom {
        token: String::from("t"),
        seeds,
        name,
    };
    assert_wire(
        room(Seeds::ALL[0], name("Ama")),
        json!({"token": "t", "seeds": 3, "name": "Ama"}),
    );
    assert!(from_value::<NewRoom>(json!({"token": "t"})).unwrap() == room(Seeds::default(), None));

    let code: Code = "482913".parse().unwrap();
    assert_wire(RoomMade { code }, json!({"code": "482913"}));
    let summary = RoomSummary {
        phase: Phase::Playing,
        turn: Some(Side::North),
    };
    assert_wire(summary, json!({"phase": "playing", "turn": "north"}));
}

#[test]
fn client_messages() {
    for (message, wire) in [
        (
            ClientMessage::Join {
                token: String::from("t"),
                name: name("Kofi"),
            },
            json!({"type": "join", "token": "t", "name": "Kofi"}),
        ),
        (ClientMessage::Start, json!({"type": "start"})),
        (
            ClientMessage::Sow {
                game: 1_u32,
                ply: 0_usize,
                pit: pit(3),
            },
            json!({"type": "sow", "game": 1, "ply": 0, "pit": 3}),
        ),
        (
            ClientMessage::Resign { game: 2_u32 },
            json!({"type": "resign", "game": 2}),
        ),
        (
            ClientMessage::Rematch { game: 2_u32 },
            json!({"type": "rematch", "game": 2}),
        ),
        (
            ClientMessage::Rename { name: name("Ama") },
            json!({"type": "rename", "name": "Ama"}),
        ),
        (
            ClientMessage::React {
                reaction: Reaction::Wow,
            },
            json!({"type": "react", "reaction": "wow"}),
        ),
        (
            ClientMessage::Claim { side: Side::North },
            json!({"type": "claim", "side": "north"}),
        ),
        (
            ClientMessage::AnswerClaim {
                id: 7_u64,
                grant: true,
            },
            json!({"type": "answer_claim", "id": 7, "grant": true}),
        ),
        (ClientMessage::Ping, json!({"type": "ping"})),
    ] {
        assert_wire(message, wire);
    }
}

#[test]
fn server_messages() {
    const POSITION: &str = "4,4,4,4,4,4,0/4,4,0,5,5,5,1/n";
    let room = RoomView {
        version: 9_u64,
        you: Role::Watcher,
        phase: Phase::Over,
        game: 2_u32,
        seeds: Seeds::default(),
        first: Side::North,
        moves: "3".parse::<mancala_engine::Moves>().unwrap(),
        position: position(POSITION),
        result: Some(GameResult {
            winner: Some(Side::South),
            reason: Ending::Resigned,
        }),
        score: BySide {
            south: 2_u32,
            north: 0,
        },
        rematch: vec![Side::South],
        players: BySide {
            south: Some(Player {
                name: name("Ama"),
                online: true,
            }),
            north: None,
        },
        watchers: 1_u32,
        claim: Some(Claim {
            id: 8_u64,
            side: Side::North,
            name: name("Kofi"),
            yours: true,
        }),
    };
    let mut wire = json!({
        "version": 9, "you": "watcher", "phase": "over", "game": 2, "seeds": 4, "first": "north",
        "moves": "3", "position": POSITION, "result": {"winner": "south", "reason": "resigned"},
        "score": {"south": 2, "north": 0}, "rematch": ["south"],
        "players": {"south": {"name": "Ama", "online": true}, "north": null},
        "watchers": 1, "claim": {"id": 8, "side": "north", "name": "Kofi", "yours": true},
    });
    assert_wire(room.clone(), wire.clone());
    wire["type"] = json!("room");
    assert_server_wire(ServerMessage::Room(room), wire);

    assert_server_wire(
        ServerMessage::Error(Refusal {
            code: RefusalCode::TooFast,
            message: String::from("Wait."),
        }),
        json!({"type": "error", "code": "too_fast", "message": "Wait."}),
    );
    assert_server_wire(
        ServerMessage::Reaction {
            from: Side::North,
            reaction: Reaction::Oops,
        },
        json!({"type": "reaction", "from": "north", "reaction": "oops"}),
    );
    assert_server_wire(ServerMessage::Pong, json!({"type": "pong"}));
    assert_eq!(ServerMessage::parse(r#"{"type":"never_sent"}"#), None);
}

#[test]
fn roles_and_phases() {
    for role in [Role::South, Role::North, Role::Watcher] {
        let (number, word, side) = match role {
            Role::South => (0, "south", Some(Side::South)),
            Role::North => (1, "north", Some(Side::North)),
            Role::Watcher => (2, "watcher", None),
        };
        assert_eq!(
            (role as u8, role.side(), Role::from(side)),
            (number, side, role)
        );
        assert_wire(role, json!(word));
    }
    for phase in [Phase::Lobby, Phase::Playing, Phase::Over] {
        let (number, word) = match phase {
            Phase::Lobby => (0, "lobby"),
            Phase::Playing => (1, "playing"),
            Phase::Over => (2, "over"),
        };
        assert_eq!(phase as u8, number);
        assert_wire(phase, json!(word));
    }
}

#[test]
fn endings_and_reactions() {
    let endings = [
        (Ending::Seeds, "seeds"),
        (Ending::Resigned, "resigned"),
        (Ending::Unknown, "unknown"),
    ];
    for (number, (ending, word)) in endings.into_iter().enumerate() {
        assert_eq!(ending as usize, number);
        assert_wire(ending, json!(word));
    }
    assert_eq!(
        from_value::<Ending>(json!("never_sent")).unwrap(),
        Ending::Unknown
    );

    let reactions = [
        (Reaction::Hello, "hello"),
        (Reaction::WellPlayed, "well_played"),
        (Reaction::Wow, "wow"),
        (Reaction::Oops, "oops"),
        (Reaction::Thanks, "thanks"),
        (Reaction::GoodGame, "good_game"),
    ];
    for (number, (reaction, word)) in reactions.into_iter().enumerate() {
        assert_eq!(reaction as usize, number);
        assert_wire(reaction, json!(word));
    }
}

#[test]
fn refusal_codes() {
    let codes = [
        (RefusalCode::NoSuchRoom, "no_such_room"),
        (RefusalCode::BadMessage, "bad_message"),
        (RefusalCode::NotAllowed, "not_allowed"),
        (RefusalCode::NotYourTurn, "not_your_turn"),
        (RefusalCode::IllegalMove, "illegal_move"),
        (RefusalCode::StaleMove, "stale_move"),
        (RefusalCode::TooFast, "too_fast"),
        (RefusalCode::TooLarge, "too_large"),
        (RefusalCode::RoomFull, "room_full"),
        (RefusalCode::Unavailable, "unavailable"),
        (RefusalCode::Unknown, "unknown"),
    ];
    for (number, (code, word)) in codes.into_iter().enumerate() {
        assert_eq!(code as usize, number);
        assert_wire(code, json!(word));
    }
    assert_eq!(
        from_value::<RefusalCode>(json!("never_sent")).unwrap(),
        RefusalCode::Unknown
    );
}
