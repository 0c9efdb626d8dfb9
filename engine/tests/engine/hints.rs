use mancala_engine::{Effort, Game, Hollow, Position, Reason, Side};
use proptest::prelude::*;

use crate::support::{Solved, at, computer, pit, positions, seeded};

/// Every way to play the turn that `side` would have, were it to move.
fn turns(position: &Position, side: Side) -> Vec<Game> {
    let text = position.to_string();
    let start = at(&format!(
        "{}{}",
        &text[..text.len() - 1],
        &side.as_str()[..1]
    ));
    let (mut open, mut done) = (vec![Game::new(start)], Vec::new());
    while let Some(turn) = open.pop() {
        for pit in turn.position().legal_pits() {
            let mut longer = turn.clone();
            let goes_on = longer.sow(pit).unwrap().gives_extra_turn();
            if goes_on { &mut open } else { &mut done }.push(longer);
        }
    }
    done
}

/// The most of `side`'s seeds that the rival could capture in one turn.
fn at_risk(position: &Position, side: Side) -> u8 {
    let turns = turns(position, side.rival());
    let captures = turns
        .iter()
        .filter_map(|turn| turn.sowings().last()?.captured());
    captures.max().map_or(0, |seeds| seeds - 1)
}

#[test]
fn each_reason_is_given_where_a_player_would_see_it() {
    for (position, number, reason) in [
        ("4", 3, Reason::ExtraTurn),
        ("1,1,0,0,0,0,0/1,0,0,0,0,0,0/s", 1, Reason::Hoards),
        (
            "0,0,0,1,0,2,0/1,0,0,0,0,0,0/s",
            6,
            Reason::Banks { seeds: 1 },
        ),
        (
            "1,0,0,0,2,1,0/1,1,1,1,1,1,0/s",
            6,
            Reason::Chain { extra_turns: 3 },
        ),
        (
            "1,0,0,0,0,3,0/1,0,0,0,4,0,0/s",
            1,
            Reason::Captures { seeds: 5 },
        ),
        (
            "0,1,0,0,7,0,0/1,0,0,0,0,0,0/s",
            5,
            Reason::Saves { seeds: 7 },
        ),
        (
            "1,0,0,0,0,2,0/0,0,0,9,0,0,0/s",
            1,
            Reason::SetsTrap { seeds: 10 },
        ),
        ("2,0,0,0,0,0,0/1,1,0,0,0,0,0/s", 1, Reason::OnlyMove),
        (
            "0,0,0,0,0,1,25/4,0,0,0,0,0,18/s",
            6,
            Reason::EndsGame { margin: 4 },
        ),
    ] {
        assert_eq!(
            Reason::of(&at(position), pit(number)),
            Some(reason),
            "{position}"
        );
    }
    assert_eq!(
        Reason::of(&at("0,1,0,0,0,0,0/1,0,0,0,0,0,0/s"), pit(1)),
        None
    );
}

#[test]
fn a_hint_reaches_what_it_claims() {
    let mut computer = computer();
    for solved in Solved::all().step_by(16) {
        let hint = computer.hint(&solved.position).unwrap();
        assert!(hint.value.least() <= solved.after(hint.pit) && solved.best() <= hint.value.most());
        assert!(hint.value.margin_is_proven() || solved.position.seeds_in_pits() > 32);
        assert_eq!(Some(hint.reason), Reason::of(&solved.position, hint.pit));
    }
    assert!(!computer.hint(&at("6")).unwrap().value.outcome_is_proven());
}

#[test]
fn a_line_is_legal_and_keeps_the_margin() {
    let mut computer = computer();
    for solved in Solved::all().take(300).step_by(10) {
        let side = solved.position.to_move().unwrap();
        let line = Game::replay(
            solved.position,
            computer.assess(&solved.position, Effort::Line).line(),
        )
        .unwrap();
        assert!(
            line.ply() >= 6 || line.position().is_over(),
            "{}",
            solved.position
        );
        let value = computer
            .assess(&line.position(), Effort::Margin)
            .value(side);
        assert_eq!(
            (value.least(), value.most()),
            (solved.best(), solved.best())
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_reason_is_true(position in positions(60)) {
        for pit in position.legal_pits() {
            let sowing = position.sow(pit).unwrap();
            let (side, after) = (sowing.side(), sowing.after());
            let stored = after.store(side) - position.store(side);
            let more_turns = || turns(&after, side).iter().map(Game::ply).max().unwrap();
            match Reason::of(&position, pit).unwrap() {
                Reason::EndsGame { margin } => prop_assert!(after.is_over() && after.margin(side) == margin),
                Reason::OnlyMove => prop_assert_eq!(position.legal_pits().count(), 1),
                Reason::Captures { seeds } => prop_assert_eq!(sowing.captured(), Some(seeds)),
                Reason::ExtraTurn => prop_assert_eq!(sowing.landing(), Hollow::Store(side)),
                Reason::Chain { extra_turns } => {
                    prop_assert!(sowing.gives_extra_turn() && extra_turns >= 2);
                    prop_assert_eq!(more_turns(), usize::from(extra_turns));
                }
                Reason::Saves { seeds } => {
                    prop_assert!(seeds > 0);
                    prop_assert_eq!(at_risk(&position, side) - at_risk(&after, side), seeds);
                }
                Reason::SetsTrap { seeds } => {
                    let springs = |turn: &Game| turn.sowings().next().unwrap().captured() == Some(seeds);
                    prop_assert!(turns(&after, side).iter().any(springs));
                    prop_assert!(!turns(&position, side).iter().any(springs));
                }
                Reason::Banks { seeds } => prop_assert!(seeds > 0 && seeds == stored),
                Reason::Hoards => prop_assert_eq!(after.row(side).iter().sum::<u8>(), position.row(side).iter().sum::<u8>()),
                reason => prop_assert!(false, "{:?} is not tested", reason),
            }
        }
    }
}
