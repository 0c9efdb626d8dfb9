use mancala_protocol::{BadCode, Code};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn a_code_is_read_however_it_was_typed_or_pasted() {
    for typed in [
        "482913",
        " 482 913\r\n",
        "482-913",
        "482–913",
        "482\u{a0}913",
        "４８２９１３",
        "４８２\u{3000}９１３",
        "٤٨٢٩١٣",
        "\u{200e}482913.",
        "“482 913”",
        "https://games.example/room/482913",
        "https://games.example/room/482913.",
        "http://192.168.1.7:8080/sub/room/482913/?from=77#1",
        "Play me at 5! HTTPS://GAMES.EXAMPLE/ROOM/482913, see you",
    ] {
        assert_eq!(Code::from_typed(typed), "482913".parse(), "{typed}");
    }
    assert_eq!(Code::from_typed("004 829").unwrap().as_str(), "004829");
}

#[test]
fn a_wrong_code_says_what_is_wrong() {
    for (typed, fault) in [
        ("", BadCode::Length(0)),
        ("482 91", BadCode::Length(5)),
        ("48291300000", BadCode::Length(11)),
        ("48x913", BadCode::NotADigit('x')),
        ("https://games.example/room/", BadCode::Length(0)),
        (&"4".repeat(3000), BadCode::TooLong),
    ] {
        assert_eq!(Code::from_typed(typed), Err(fault), "{typed}");
    }
}

#[test]
fn groups_never_leave_one_digit_alone() {
    for grouped in ["482 913", "482 9135", "482 913 57", "482 913 5702"] {
        assert_eq!(Code::from_typed(grouped).unwrap().grouped(), grouped);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_grouped_code_reads_back(digits in "[0-9]{6,10}") {
        let code: Code = digits.parse().unwrap();
        prop_assert_eq!(Code::from_typed(&code.grouped()), Ok(code));
    }

    #[test]
    fn any_text_gives_a_valid_code_or_an_error(text in "(/room/|[0-9０-９]{3}|\\PC){0,6}") {
        if let Ok(code) = Code::from_typed(&text) {
            prop_assert_eq!(code.as_str().parse(), Ok(code.clone()));
        }
    }
}
