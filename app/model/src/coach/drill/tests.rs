use mancala_engine::{Computer, Effort, Finish, Position, Rules};

use super::*;
use crate::testing::{game, pit, reviewed};

/// Proving each margin too, as the app does, would make these tests many times slower.
fn play(computer: &mut Computer, drill: &mut Drill, pit: Pit) {
    drill.try_pit(pit);
    while let Some(game) = drill.question() {
        drill.learn(&computer.assess_in(game, Effort::Outcome));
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
    for puzzle in Rules::ALL.into_iter().flat_map(Puzzle::of) {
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
            Theme::Capture if puzzle.move_limit().is_some() => {
                drill.shown.finish() == Some(Finish::Majority)
            }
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
    for id in [1, 2, 45, 81, 141, 1001, 2001, 4001] {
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

#[test]
fn in_oware_every_way_through_a_puzzle_wins_in_time_or_is_called_too_slow() {
    for puzzle in Puzzle::of(Rules::Oware) {
        let (mut open, limit) = (vec![Drill::puzzle(&puzzle)], puzzle.move_limit().unwrap());
        while let Some(drill) = open.pop() {
            for pit in drill.shown.position().legal_pits() {
                let mut tried = drill.clone();
                tried.try_pit(pit);
                let (moves, has_won) = (tried.played().count() as u8, tried.is_won());
                assert_eq!(tried.attempt == Attempt::Finished, has_won);
                assert!(moves < limit || tried.attempt != Attempt::Open);
                let is_wrong = tried.attempt == Attempt::Wrong(None);
                assert!(!is_wrong || pit != drill.answer, "{}", puzzle.id);
                assert!(
                    is_wrong || moves > 1 || pit == puzzle.answer,
                    "{}",
                    puzzle.id
                );
                open.extend((tried.attempt == Attempt::Open).then_some(tried));
            }
        }
    }
}

#[test]
fn a_win_by_repetition_is_accepted_in_a_second_chance() {
    let played = game("1,0,0,1,0,0,24/0,1,0,0,0,0,21/n/oware", "243145561261");
    let verdict = reviewed(&played).verdict(11).unwrap();
    let mut drill = Drill::retry(&played, &verdict);
    play(&mut Computer::new(), &mut drill, pit(3));
    assert_eq!(drill.attempt, Attempt::Finished);
    assert_eq!(drill.shown.finish(), Some(Finish::Repetition));
}
