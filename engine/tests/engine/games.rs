//! What sets the four other games apart from Kalah.

use mancala_engine::{Finish, Game, Hollow, IllegalMove, Moves, Position, Rules, Side, Step};

use crate::support::{at, game, pit};

fn north(number: u8) -> Hollow {
    Hollow::Pit(Side::North, pit(number))
}

fn steps_but_drops(position: &str, number: u8) -> Vec<Step> {
    let mut steps = at(position).sow(pit(number)).unwrap().steps()[1..].to_vec();
    steps.retain(|step| !matches!(step, Step::Drop { .. }));
    steps
}

#[test]
fn an_empty_capture_stores_the_lone_seed() {
    let end = game("1,0,0,0,0,3,0/4,0,0,0,0,0,0/s/empty-capture", "1").position();
    assert_eq!(end, at("0,0,0,0,0,3,1/4,0,0,0,0,0,0/n/empty-capture"));
}

#[test]
fn an_avalanche_lifts_on_either_side_and_captures_nothing() {
    assert_eq!(
        steps_but_drops("1,0,0,0,0,2,0/1,0,0,0,3,0,0/s/avalanche", 6),
        [Step::LiftAgain {
            from: north(1),
            seeds: 2
        }]
    );
    assert_eq!(
        steps_but_drops("1,0,0,0,0,2,0/1,0,0,0,3,0,0/s/avalanche", 1),
        []
    );
    assert_eq!(
        game("4/avalanche", "214645246")
            .position()
            .store(Side::South),
        25
    );
}

#[test]
fn oware_captures_back_along_the_row_until_a_pit_is_not_two_or_three() {
    let take = |number, seeds| Step::Take {
        from: north(number),
        seeds,
    };
    assert_eq!(
        steps_but_drops("1,0,0,0,0,4,9/1,3,2,1,0,9,9/s/oware", 6),
        [take(4, 2), take(3, 3)]
    );
}

#[test]
fn an_oware_lap_passes_over_its_pit() {
    let from = Hollow::Pit(Side::South, pit(1));
    assert_eq!(
        steps_but_drops("12,0,0,0,0,0,0/4,4,4,4,4,4,0/s/oware", 1),
        [Step::PassOver { pit: from }]
    );
}

#[test]
fn oware_spares_the_rivals_whole_row() {
    assert_eq!(
        steps_but_drops("1,0,0,0,0,2,9/1,2,0,0,0,0,9/s/oware", 6),
        [Step::Spare { seeds: 5 }]
    );
}

#[test]
fn an_empty_oware_row_must_be_fed() {
    let position = at("5,0,0,0,2,0,9/0,0,0,0,0,0,9/s/oware");
    assert!(position.legal_pits().eq([pit(5)]));
    assert_eq!(
        position.sow(pit(1)),
        Err(IllegalMove::MustFeed(Side::South, pit(1)))
    );
}

#[test]
fn each_ending_says_why() {
    for (start, moves, finish, end) in [
        (
            "1,0,0,0,0,1,23/1,4,0,0,0,0,18/s/oware",
            "6",
            Finish::Majority,
            (26, 22),
        ),
        (
            "0,0,0,0,0,1,23/0,1,0,0,0,0,23/s/oware",
            "6",
            Finish::CannotFeed,
            (23, 25),
        ),
        (
            "0,0,0,0,0,1,23/0,0,0,0,0,1,23/s/oware",
            "661122334455",
            Finish::Repetition,
            (24, 24),
        ),
        (
            "1,0,0,0,0,3,20/1,0,0,0,0,0,23/s/mangala",
            "6",
            Finish::EmptyRow,
            (23, 25),
        ),
    ] {
        let game = game(start, moves);
        let stores = Side::BOTH.map(|side| game.position().store(side));
        assert_eq!(
            (game.finish(), stores.into()),
            (Some(finish), end),
            "{start}"
        );
        assert_eq!(game.sowings().last().unwrap().finish(), Some(finish));
        assert_eq!(game.until(game.ply() - 1).finish(), None);
    }
}

#[test]
fn a_game_sees_a_repetition_coming_and_a_bare_position_does_not() {
    let game = game("0,0,0,0,0,1,23/0,0,0,0,0,1,23/s/oware", "66112233445");
    assert_eq!(
        game.preview(pit(5)).unwrap().finish(),
        Some(Finish::Repetition)
    );
    assert_eq!(game.position().after(pit(5)), Ok(game.start()));
}

#[test]
fn the_longest_game_ends_at_the_limit_and_is_read_back_whole() {
    let moves = include_str!("../vectors/longest-oware.txt").trim();
    let mut longest = game("4/oware", moves);
    assert_eq!(
        (longest.ply(), longest.finish()),
        (Game::MAX_PLY, Some(Finish::Length))
    );
    assert_eq!(
        longest.moves().to_string().parse::<Moves>().as_ref(),
        Ok(longest.moves())
    );
    assert_eq!(longest.sow(pit(1)), Err(IllegalMove::GameOver));
}

#[test]
fn mangala_leaves_one_seed_unless_it_is_the_only_one() {
    let after = |moves| game("1,0,3,0,0,0,0/1,0,0,0,0,0,0/s/mangala", moves).position();
    assert_eq!(after("3").row(Side::South), [1, 0, 1, 1, 1, 0]);
    assert_eq!(after("1").row(Side::South), [0, 1, 3, 0, 0, 0]);
}

#[test]
fn a_position_that_is_over_by_its_own_rules_is_banked() {
    for (text, banked) in [
        (
            "1,0,0,0,0,0,25/2,0,0,0,0,0,20/s/oware",
            "26/0,0,0,0,0,0,22/-/oware",
        ),
        (
            "1,0,0,0,0,0,20/0,0,0,0,0,0,20/s/oware",
            "21/0,0,0,0,0,0,20/-/oware",
        ),
        (
            "0,0,0,0,0,0,5/1,2,0,0,0,0,4/n/mangala",
            "8/0,0,0,0,0,0,4/-/mangala",
        ),
    ] {
        assert_eq!(at(text).to_string(), format!("0,0,0,0,0,0,{banked}"));
    }
}

#[test]
fn a_wrong_name_or_seed_count_is_named() {
    for (text, fault) in [
        (
            "4/awari",
            "kalah, empty-capture, avalanche, oware or mangala, not \"awari\"",
        ),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0/s/", "or mangala, not \"\""),
        ("5/oware", "oware starts with 4 seeds in each pit, not 5"),
        ("7/avalanche", "3, 4, 5 or 6 seeds in each pit, not \"7\""),
        (
            "4,4,4,4,4,4,0/4,4,4,4,4,4,0/oware",
            "s, n or -, not \"oware\"",
        ),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0/-/oware", "finished game"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(fault), "{text}: {message}");
    }
}

#[test]
fn every_games_name_is_read_loosely_and_kalahs_is_never_written() {
    for rules in Rules::ALL {
        let start = at(&format!("4 / {} ", rules.as_str().to_uppercase()));
        assert_eq!(start.rules(), rules);
        assert_eq!(start.to_string().ends_with("/s"), rules == Rules::Kalah);
    }
}
