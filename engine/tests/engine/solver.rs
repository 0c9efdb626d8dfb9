use std::collections::HashMap;

use mancala_engine::internal::Random;
use mancala_engine::{Computer, Effort, Goal, Outcome, Proof, Side, Solver};
use proptest::prelude::*;

use crate::support::{
    SOLVED_GAMES, Solved, at, minimax, pit, play_out, positions_in, random_pit, seeded, solve,
    solver,
};

fn check(solver: &mut Solver, vectors: impl Iterator<Item = Solved>) {
    for solved in vectors {
        let (position, mut proof) = (solved.position, Proof::new(&solved.position).unwrap());
        solver.prove(&mut proof, Goal::Margin, u64::MAX);
        assert!(proof.value().margin_is_proven());
        assert_eq!(proof.value().margin(), solved.best(), "{position}");
        assert_eq!(solved.after(proof.pit()), solved.best(), "{position}");
        for pit in position.legal_pits() {
            let margin = solve(
                solver,
                &position.after(pit).unwrap(),
                position.to_move().unwrap(),
                Goal::Margin,
            );
            assert_eq!(margin, solved.after(pit), "{position} {pit}");
        }
    }
}

#[test]
fn a_sample_of_solved_positions_agrees() {
    check(&mut solver(), Solved::all().step_by(13));
}

#[test]
#[ignore = "takes minutes"]
fn every_solved_position_agrees() {
    check(&mut solver(), Solved::all());
}

#[test]
fn several_threads_agree_even_in_a_crowded_table() {
    let mut solver = Solver::new(1 << 20).unwrap();
    solver.set_threads(3);
    check(
        &mut solver,
        Solved::all()
            .filter(|solved| (27..=30).contains(&solved.position.seeds_in_pits()))
            .step_by(8),
    );
}

#[test]
#[ignore = "takes minutes"]
fn the_four_seed_start_is_a_win_by_eight_with_pit_three() {
    let mut proof = Proof::new(&at("4")).unwrap();
    solver().prove(&mut proof, Goal::Margin, u64::MAX);
    assert_eq!(
        (
            proof.value().least(),
            proof.value().most(),
            proof.pit().number()
        ),
        (8, 8, 3)
    );
}

#[test]
fn one_solver_finds_the_published_values_of_several_games_in_turn() {
    let mut solver = solver();
    for (start, margin) in [("3/empty-capture", 2), ("4/avalanche", 42), ("3", 2)] {
        assert_eq!(
            solve(&mut solver, &at(start), Side::South, Goal::Margin),
            margin,
            "{start}"
        );
    }
}

#[test]
fn avalanches_published_pits_keep_the_published_values() {
    for (start, best, margin) in [("3/avalanche", 5, 14), ("4/avalanche", 6, 42)] {
        let mut solver = solver();
        for position in [at(start), at(start).after(pit(best)).unwrap()] {
            let found = solve(&mut solver, &position, Side::South, Goal::Margin);
            assert_eq!(found, margin, "{position}");
        }
    }
}

#[test]
#[ignore = "takes minutes, and 4 GB"]
fn empty_captures_larger_starts_have_their_published_values() {
    let mut solver = Solver::new(4000 << 20).unwrap();
    for (start, margin) in [("4/empty-capture", 10), ("5/empty-capture", 12)] {
        let found = solve(&mut solver, &at(start), Side::South, Goal::Margin);
        assert_eq!(found, margin, "{start}");
    }
}

#[test]
fn the_solver_claims_nothing_in_oware() {
    let mut proof = Proof::new(&at("4/oware")).unwrap();
    solver().prove(&mut proof, Goal::Margin, u64::MAX);
    assert_eq!((proof.value().least(), proof.value().most()), (-48, 48));
}

#[test]
fn each_games_endgame_table_agrees_with_plain_minimax() {
    let (mut computer, mut random) = (Computer::new(), Random::new(3));
    for rules in SOLVED_GAMES {
        let mut known = HashMap::new();
        for _ in 0..20 {
            let game = play_out(at(&format!("4/{rules}")), |position, _| {
                random_pit(position, &mut random)
            });
            for position in game
                .sowings()
                .map(|sowing| sowing.before())
                .filter(|position| position.seeds_in_pits() <= 10)
            {
                let value = computer
                    .assess(&position, Effort::Margin)
                    .value(Side::South);
                let truth = minimax(&position, Side::South, &mut known);
                assert_eq!((value.least(), value.most()), (truth, truth), "{position}");
            }
        }
    }
}

#[test]
fn a_spent_budget_leaves_true_bounds_and_no_claim_of_proof() {
    let mut unfinished = 0;
    for (solved, budget) in Solved::all()
        .skip(300)
        .step_by(3)
        .zip([0, 2_000, 30_000].into_iter().cycle())
    {
        let (mut solver, mut proof) = (solver(), Proof::new(&solved.position).unwrap());
        solver.prove(&mut proof, Goal::Margin, budget);
        // The budget is checked between steps, and one look ahead is a step.
        assert!(solver.nodes() <= budget + 5_000);
        assert!(solved.best() <= proof.value().most(), "{}", solved.position);
        assert!(
            solved.after(proof.pit()) >= proof.value().least(),
            "{}",
            solved.position
        );
        unfinished += usize::from(!proof.value().margin_is_proven());
    }
    assert!(
        unfinished > 30,
        "the budgets are too large to test anything"
    );
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    assert!(Solver::new(usize::MAX).is_err());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn tiny_tables_agree_with_plain_minimax(position in positions_in(SOLVED_GAMES, 12), bytes in 0..4096_usize, asked: i8) {
        let side = position.to_move().unwrap();
        let (mut known, mut solver) = (HashMap::new(), Solver::new(bytes).unwrap());
        let truth = minimax(&position, side, &mut known);
        let mut prove = |goal| {
            let mut proof = Proof::new(&position).unwrap();
            solver.prove(&mut proof, goal, u64::MAX);
            assert!(minimax(&position.after(proof.pit()).unwrap(), side, &mut known) >= proof.value().least());
            proof.value()
        };
        let value = prove(Goal::Outcome);
        prop_assert!(value.outcome_is_proven());
        prop_assert_eq!(value.outcome(), Outcome::of(truth));
        prop_assert_eq!(prove(Goal::Reaches(asked / 8)).least() >= asked / 8, truth >= asked / 8);
        let value = prove(Goal::Margin);
        prop_assert_eq!((value.least(), value.most()), (truth, truth));
    }
}

#[test]
fn the_smallest_table_agrees_where_it_is_overwritten_many_times() {
    let mut solver = Solver::new(0).unwrap();
    check(&mut solver, Solved::all().take(60));
    assert!(solver.nodes() > 100_000);
}
