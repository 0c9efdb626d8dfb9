//! The bodies of `POST /api/v1/seats`.

use mancala_engine::Side;
use mancala_protocol::{Phase, SeatSummary, Seats, SeatsQuery};
use serde_json::{from_value, json};

#[test]
fn a_query_is_a_token_and_codes() {
    let query = SeatsQuery::new("secret", vec!["048291".parse().unwrap()]);
    let wire = json!({"token": "secret", "codes": ["048291"]});
    assert_eq!(json!(query), wire);
    assert!(from_value::<SeatsQuery>(wire).unwrap() == query);
    assert!(from_value::<SeatsQuery>(json!({"token": "secret", "codes": ["48"]})).is_err());
}

#[test]
fn an_answer_lists_rooms() {
    let seat =
        |code: &str, side, phase, turn| SeatSummary::new(code.parse().unwrap(), side, phase, turn);
    let seats = Seats::new(vec![
        seat("048291", Side::North, Phase::Playing, Some(Side::South)),
        seat("4829135", Side::South, Phase::Lobby, None),
    ]);
    let wire = json!({"rooms": [
        {"code": "048291", "side": "north", "phase": "playing", "turn": "south"},
        {"code": "4829135", "side": "south", "phase": "lobby", "turn": null},
    ]});
    assert_eq!(json!(seats), wire);
    assert_eq!(from_value::<Seats>(wire).unwrap(), seats);
}

#[test]
fn a_room_with_unknown_rules_loses_only_its_board() {
    let entry = |position| {
        json!({"code": "048291", "side": "north", "phase": "playing", "turn": "south",
            "start": position, "position": position})
    };
    let seats: Seats = from_value(json!({"rooms": [entry("4/omweso"), entry("4/oware")]})).unwrap();
    let oware = "4/oware".parse().ok();
    let boards: Vec<_> = seats
        .rooms
        .iter()
        .map(|it| (it.start, it.position))
        .collect();
    assert_eq!(boards, [(None, None), (oware, oware)]);
}
