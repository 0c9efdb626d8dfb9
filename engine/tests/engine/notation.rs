use mancala_engine::{BadMoves, Moves, Position, Rules};
use proptest::prelude::*;

use crate::support::{at, positions_in, seeded};

#[test]
fn spaces_capitals_commas_and_crlf_are_accepted() {
    assert_eq!(at(" 4, 4,4,4,4,4 ,0 / 4,4,4,4,4,4,0 / S\r\n"), at("4"));
    assert_eq!("3, 6 1\r\n".parse::<Moves>().unwrap().to_string(), "361");
}

#[test]
fn a_position_with_an_empty_row_is_banked() {
    assert_eq!(
        at("0,0,0,0,0,0,5/1,2,0,0,0,0,4/n").to_string(),
        "0,0,0,0,0,0,5/0,0,0,0,0,0,7/-"
    );
}

#[test]
fn a_bad_position_names_its_fault() {
    for (text, fault) in [
        ("", "three parts"),
        ("7", "3, 4, 5 or 6"),
        ("4,4,4,4,4,4/4,4,4,4,4,4,0/s", "South needs 7 numbers"),
        ("4,4,4,4,4,4,0/4,4,-1,4,4,4,0/s", "\"-1\" on North's side"),
        ("6,6,6,6,6,6,1/6,6,6,6,6,6,0/s", "at most 72"),
        ("256,1,1,1,1,1,1/1,1,1,1,1,1,1/s", "at most 72"),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0/x", "not \"x\""),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0/-", "still hold seeds"),
        (&" ".repeat(300), "at most 256 bytes"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(fault), "{text}: {message}");
    }
}

#[test]
fn bad_moves_name_their_fault() {
    assert_eq!(
        "3 7".parse::<Moves>(),
        Err(BadMoves::NotAPit {
            number: 2,
            found: '7'
        })
    );
    assert_eq!(
        "1".repeat(Moves::MAX_LENGTH + 1).parse::<Moves>(),
        Err(BadMoves::TooLong)
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn positions_round_trip(position in positions_in(&Rules::ALL, 72)) {
        let afters = position.legal_pits().map(|pit| position.after(pit).unwrap());
        for position in afters.chain([position]) {
            prop_assert_eq!(at(&position.to_string()), position);
        }
    }

    #[test]
    fn moves_round_trip(text in "[1-6]{0,80}") {
        prop_assert_eq!(text.parse::<Moves>().unwrap().to_string(), text);
    }

    #[test]
    fn any_text_is_refused_or_understood(text in r"\PC*|[0-9,/ sn-]*|(([0-9]{1,3},){6}[0-9]/){2}[snS-]|((([0-9],){6}[0-9]/){2}[snS-]|[0-9])(/oware|/mangala|/\PC?)?") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(at(&position.to_string()), position);
        }
        if let Ok(moves) = text.parse::<Moves>() {
            prop_assert_eq!(moves.len(), text.matches(|c: char| c.is_ascii_digit()).count());
        }
    }
}
