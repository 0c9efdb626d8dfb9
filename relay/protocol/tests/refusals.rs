//! Refusals on the wire, between old and new clients and relays.

use mancala_protocol::{Detail, DetailedRefusal, Refusal, RefusalCode, ServerMessage};
use serde_json::{from_value, json};

#[test]
fn each_detail_keeps_its_name() {
    let names: Vec<&str> = include_str!("details.txt").lines().collect();
    assert_eq!(json!(Detail::ALL), json!(names));
    let read: Vec<Detail> = from_value(json!(names)).unwrap();
    assert_eq!(read, Detail::ALL);
}

#[test]
fn the_list_of_details_leaves_out_only_the_unknown_one() {
    let numbers = Detail::ALL.iter().map(|&detail| detail as usize);
    assert!(numbers.eq(0..Detail::Unknown as usize));
}

#[test]
fn a_detailed_refusal_is_a_refusal_with_one_more_field() {
    let refusal = DetailedRefusal::new(RefusalCode::UpdateNeeded, "Reload.", Detail::UpdateNeeded);
    let mut wire =
        json!({"code": "update_needed", "message": "Reload.", "detail": "update_needed"});
    assert_eq!(json!(refusal), wire);

    let plain = Refusal {
        code: RefusalCode::UpdateNeeded,
        message: "Reload.".into(),
    };
    assert_eq!(from_value::<Refusal>(wire.clone()).unwrap(), plain);
    wire["type"] = json!("error");
    assert_eq!(
        ServerMessage::parse(&wire.to_string()),
        Some(ServerMessage::Error(plain))
    );
    assert_eq!(from_value::<DetailedRefusal>(wire).unwrap(), refusal);
}

#[test]
fn a_missing_or_newer_detail_is_unknown() {
    let expected = DetailedRefusal::new(RefusalCode::TooFast, "Wait.", Detail::Unknown);
    for wire in [
        json!({"code": "too_fast", "message": "Wait."}),
        json!({"code": "too_fast", "message": "Wait.", "detail": "too_many_hats"}),
    ] {
        assert_eq!(from_value::<DetailedRefusal>(wire).unwrap(), expected);
    }
}
