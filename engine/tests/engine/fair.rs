use std::collections::HashSet;

use mancala_engine::{Goal, Position, Rules, Side};

use crate::support::{at, solve, solver};

const LEAST: [(Rules, usize); 3] = [
    (Rules::Kalah, 100),
    (Rules::EmptyCapture, 40),
    (Rules::Avalanche, 40),
];

fn prove_every(nth: usize) {
    for (rules, _) in LEAST {
        let mut solver = solver();
        for start in Position::fair_starts(rules).step_by(nth) {
            assert_eq!(
                solve(&mut solver, &start, Side::South, Goal::Margin),
                0,
                "{start}"
            );
        }
    }
}

#[test]
fn a_sample_of_fair_starts_are_draws() {
    prove_every(30);
}

#[test]
#[ignore = "takes minutes"]
fn every_fair_start_is_a_draw() {
    prove_every(1);
}

#[test]
fn there_are_enough_and_each_has_the_form_of_one() {
    for (rules, least) in LEAST {
        let starts: HashSet<_> = Position::fair_starts(rules).collect();
        assert!(starts.len() >= least, "{rules}");
        for start in &starts {
            assert_eq!(start.row(Side::South), start.row(Side::North));
            assert_eq!(start.legal_pits().count(), 6);
            assert!(start.seeds_in_pits() >= 36);
            assert_eq!((start.store(Side::South), start.store(Side::North)), (0, 0));
            assert_eq!((start.rules(), start.to_move()), (rules, Some(Side::South)));
            assert!(start.with_mover(Side::North).is_fair_start());
        }
        let dealt = (0..2000).filter_map(|seed| Position::fair_start(rules, seed));
        assert_eq!(dealt.collect::<HashSet<_>>(), starts);
    }
}

#[test]
fn other_games_and_other_boards_have_none() {
    for rules in Rules::ALL {
        assert_eq!(
            Position::fair_start(rules, 1).is_some(),
            rules.has_fair_starts()
        );
        assert!(!at(&format!("4/{rules}")).is_fair_start());
    }
}
