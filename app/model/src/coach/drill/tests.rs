use mancala_engine::{Computer, Effort};

use super::*;
use crate::testing::game;

/// Proving each margin too, as the app does, would make these tests many times slower.
fn play(computer: &mut Computer, drill: &mut Drill, pit: Pit) {
    drill.try_pit(pit);
    while let Some(position) = drill.question() {
        drill.learn(&computer.assess(&position, Effort::Outcome));
    }
}

fn wins(computer: &mut Computer, position: Position) -> bool {
    let value = computer
        .assess(&position, Effort::Outcome)
        .value(Side::South);
    value.outcome_is_proven() && value.outcome() == Outcome::Win
}

#[test]
fn every_puzzle_can_be_finished_and_ends_with_its_idea_paid_off() {
    let mut computer = Computer::new();
    for puzzle in Puzzle::all() {
        let (mut drill, id) = (Drill::puzzle(&puzzle), puzzle.id);
        drill.reveal();
        while let Some(pit) = drill.guide() {
            play(&mut computer, &mut drill, pit);
        }
        let (end, played) = (drill.shown.position(), Vec::from_iter(drill.played()));
        assert_eq!(drill.attempt, Attempt::Finished, "{id}");
        assert!(drill.is_proven && wins(&mut computer, end), "{id}");
        assert!(played.len() <= 20, "{id} is too long");
        let was_answered = drill.shown.ply() > played.len();
        let has_paid_off = match puzzle.theme {
            Theme::Chain => played.len() > 1 && end.to_move() != Some(Side::South),
            Theme::Capture => played[0].captured().is_some() && (was_answered || drill.is_won()),
            Theme::Defence => was_answered,
            Theme::Endgame => drill.is_won(),
        };
        assert!(has_paid_off, "{id}");
    }
}

#[test]
fn at_every_step_just_the_winning_pits_are_accepted_and_a_miss_goes_back_to_that_step() {
    let (mut computer, mut other_ways) = (Computer::new(), 0);
    for id in [1, 2, 45, 81, 141] {
        let mut drill = Drill::puzzle(&Puzzle::with_id(id).unwrap());
        while drill.attempt == Attempt::Open {
            for pit in Pit::ALL {
                let mut tried = drill.clone();
                play(&mut computer, &mut tried, pit);
                match drill.step.position().after(pit) {
                    Err(_) => assert_eq!(tried, drill),
                    Ok(after) if wins(&mut computer, after) => {
                        assert!(matches!(tried.attempt, Attempt::Open | Attempt::Finished));
                        other_ways += usize::from(pit != drill.answer);
                    }
                    Ok(_) => {
                        assert!(matches!(tried.attempt, Attempt::Wrong(_)));
                        tried.reset();
                        assert_eq!(tried, drill);
                    }
                }
            }
            let answer = drill.answer;
            play(&mut computer, &mut drill, answer);
        }
    }
    assert!(other_ways > 0);
}

#[test]
fn a_refutation_runs_to_the_end_of_the_rivals_turn() {
    let (mut tried, line) = (game("4", "3"), game("4", "36211"));
    refute(&mut tried, &line.moves()[1..], Side::South);
    assert_eq!(tried, game("4", "3621"));
}
