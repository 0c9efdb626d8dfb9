use mancala_engine::internal::Random;
use mancala_engine::{Computer, Game, Goal, Grade, Level, Outcome, Review, Side};

use crate::support::{Solved, at, computer, game, outcome, play_out, random_pit, solve, solver};

fn complete(computer: &mut Computer, game: &Game, mut watch: impl FnMut(&Review)) -> Review {
    let mut review = Review::new(game);
    while let Some(question) = review.next_question() {
        assert!(review.percent() < 100);
        let before = review.percent();
        review.learn(&computer.answer(&question));
        assert!(review.percent() >= before);
        watch(&review);
    }
    assert_eq!(
        (review.percent(), review.verdicts().count()),
        (100, game.ply())
    );
    review
}

fn medium_game(seeds: &str, seed: u64) -> Game {
    play_out(at(seeds), |position, _| {
        Computer::new()
            .choose(position, Level::Medium, seed)
            .unwrap()
            .pit
    })
}

#[test]
fn no_claim_is_false_at_any_moment() {
    let (mut computer, mut solver, mut random) = (computer(), solver(), Random::new(3));
    for solved in Solved::all().skip(330).step_by(25).take(9) {
        let game = play_out(solved.position, |position, _| {
            random_pit(position, &mut random)
        });
        let mut claims = Vec::new();
        complete(&mut computer, &game, |review| {
            claims.extend(review.verdicts())
        });
        for verdict in claims {
            let mut truth = |pit| {
                solve(
                    &mut solver,
                    &verdict.position.after(pit).unwrap(),
                    verdict.side,
                    Goal::Margin,
                )
            };
            let (played, best) = (truth(verdict.pit), truth(verdict.best));
            let before = solve(&mut solver, &verdict.position, verdict.side, Goal::Margin);
            assert!(
                verdict.before.least() <= best && before <= verdict.before.most(),
                "{verdict:?}"
            );
            assert!(
                (verdict.after.least()..=verdict.after.most()).contains(&played),
                "{verdict:?}"
            );
            match verdict.grade() {
                _ if !verdict.grade_is_proven() => {}
                Grade::Forced | Grade::Best => assert_eq!(played, before),
                Grade::Good => assert_eq!(played + 2, before),
                Grade::Inaccuracy => {
                    assert!(played + 2 < before && played.signum() == before.signum())
                }
                _ => assert!(Outcome::of(played) < Outcome::of(before)),
            }
        }
    }
}

#[test]
fn a_four_seed_game_is_proven_throughout() {
    let (game, mut solver) = (medium_game("4", 1), solver());
    for verdict in complete(&mut computer(), &game, |_| {}).verdicts() {
        assert!(verdict.is_proven(), "{verdict:?}");
        if verdict.position.seeds_in_pits() <= 40 {
            assert_eq!(
                verdict.before.outcome(),
                outcome(&mut solver, &verdict.position, verdict.side)
            );
        }
    }
}

#[test]
fn a_six_seed_game_opens_with_estimates_that_make_sense() {
    let review = complete(&mut computer(), &medium_game("6", 1), |_| {});
    assert!(!review.verdict(0).unwrap().is_proven());
    for verdict in review.verdicts() {
        assert!(
            verdict.is_proven() || verdict.position.seeds_in_pits() > 35,
            "{verdict:?}"
        );
        assert!(
            verdict.after.margin() <= verdict.before.margin(),
            "{verdict:?}"
        );
        assert!(
            verdict.best != verdict.pit || !verdict.is_mistake(),
            "{verdict:?}"
        );
    }
}

#[test]
fn the_turning_point_names_the_better_pit_and_its_margin() {
    // Pit 2 wins by 6, and pit 5 loses by 2.
    let review = complete(
        &mut computer(),
        &game("0,1,0,0,1,8,12/1,0,0,0,1,0,12/s", "5"),
        |_| {},
    );
    let verdict = review.turning_point(Side::South).unwrap();
    assert_eq!(
        (verdict.ply, verdict.best.number(), verdict.grade()),
        (0, 2, Grade::Blunder)
    );
    assert_eq!((verdict.before.least(), verdict.before.most()), (6, 6));
    assert_eq!(review.mistakes(Side::South).count(), 1);
    assert_eq!(review.turning_point(Side::North), None);
}

#[test]
fn a_mistake_that_the_rival_hands_back_is_no_turning_point() {
    let (mut computer, mut random, mut forgiven) = (computer(), Random::new(4), 0);
    for _ in 0..6 {
        let game = play_out(at("3"), |position, _| random_pit(position, &mut random));
        let review = complete(&mut computer, &game, |_| {});
        if let Some(winner) = game.position().winner() {
            assert_eq!(review.turning_point(winner), None);
            forgiven += review.mistakes(winner).count();
        }
    }
    assert!(forgiven > 0);
}

#[test]
fn an_answer_about_another_game_changes_nothing() {
    let mut review = Review::new(&game("4", "36"));
    let question = Review::new(&game("3", "1")).next_question().unwrap();
    review.learn(&computer().answer(&question));
    assert_eq!(review, Review::new(&game("4", "36")));
}

#[test]
fn a_finished_position_needs_no_questions() {
    let review = Review::new(&game("0,0,0,0,0,0,20/0,0,0,0,0,0,28/-", ""));
    assert_eq!(review.next_question(), None);
    assert_eq!(review.value(0, Side::North).unwrap().least(), 8);
}
