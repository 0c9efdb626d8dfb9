use mancala_engine::{Computer, Effort, Hollow, Outcome, Step};

use super::*;
use crate::testing::{game, pit};

fn lesson(id: &str) -> &'static Lesson {
    LESSONS.iter().find(|lesson| lesson.id == id).unwrap()
}

/// Every way to play a lesson until it is solved or missed.
fn tries(lesson: &Lesson, game: Game) -> Vec<Game> {
    if lesson.judge(&game) != LessonState::Open {
        return vec![game];
    }
    assert_eq!(game.position().to_move(), Some(Side::South));
    let pits = game.position().legal_pits();
    pits.flat_map(|pit| tries(lesson, lesson.after(&game, pit)))
        .collect()
}

/// Whether `does_it` holds now, or can be made to within `turns` while North sows its first pit.
fn is_possible(game: &Game, turns: usize, does_it: &dyn Fn(&Game) -> bool) -> bool {
    let then = |pit| {
        let mut game = game.clone();
        game.sow(pit).unwrap();
        is_possible(&game, turns, does_it)
    };
    let used = own_sowings(game).filter(|it| !it.gives_extra_turn());
    let mut pits = game.position().legal_pits();
    does_it(game)
        || match game.position().to_move() {
            _ if used.count() >= turns => false,
            Some(Side::South) => pits.any(then),
            _ => pits.next().is_some_and(then),
        }
}

/// Every try that is praised has done it, and none that is called wrong could still do it.
fn accepts_exactly(id: &str, turns: usize, does_it: impl Fn(&Game) -> bool) {
    let all = tries(lesson(id), lesson(id).game());
    for game in &all {
        let is_solved = lesson(id).judge(game) == LessonState::Solved;
        assert_eq!(is_solved, does_it(game), "{id}, {}", game.moves());
        let is_possible = is_possible(game, turns, &does_it);
        assert_eq!(is_solved, is_possible, "{id}, {}", game.moves());
    }
    assert!(all.iter().any(does_it), "{id}");
}

#[test]
fn every_try_is_judged_by_what_the_lesson_asks() {
    let last = |game: &Game| game.sowings().last().unwrap();
    let comes_round = Step::Drop {
        into: Hollow::Pit(Side::South, pit(1)),
    };
    let is_chain = |game: &Game| game.sowings().all(|it| it.gives_extra_turn());
    accepts_exactly("sow", 1, |game| game.ply() == 1);
    accepts_exactly("pass", 1, |game| last(game).steps().contains(&comes_round));
    accepts_exactly("again", 1, is_chain);
    accepts_exactly("capture", 1, |game| last(game).captured() == Some(7));
    accepts_exactly("end", 1, |game| game.position().is_over());
    accepts_exactly("chain", 1, |game| is_chain(game) && game.ply() == 5);
    accepts_exactly("trap", 2, |game| game.position().row(Side::North)[3] == 0);
    accepts_exactly("defend", 1, |game| {
        game.ply() == 1 && [pit(2), pit(6)].contains(&last(game).pit())
    });
}

#[test]
fn the_endgame_lessons_accept_just_the_tries_that_win() {
    let mut computer = Computer::new();
    for lesson in ["hoard", "finish"].map(lesson) {
        for game in tries(lesson, lesson.game()) {
            let found = computer.assess(&game.position(), Effort::Outcome);
            let value = found.value(Side::South);
            assert!(value.outcome_is_proven());
            let is_solved = lesson.judge(&game) == LessonState::Solved;
            assert_eq!(is_solved, value.outcome() == Outcome::Win);
        }
    }
}

#[test]
fn an_extra_turn_on_the_way_to_the_trap_is_no_miss() {
    let trap = lesson("trap");
    assert_eq!(trap.judge(&game(trap.start, "314")), LessonState::Open);
    assert_eq!(trap.judge(&game(trap.start, "3141")), LessonState::Solved);
}

#[test]
fn a_failed_defence_shows_the_capture() {
    let defend = lesson("defend");
    let missed = defend.after(&defend.game(), pit(3));
    assert_eq!(missed.sowings().last().unwrap().captured(), Some(8));
}

#[test]
fn following_the_hand_solves_every_lesson() {
    for lesson in &LESSONS {
        let mut game = lesson.game();
        while let Some(pit) = lesson.hint(&game) {
            game = lesson.after(&game, pit);
        }
        assert_eq!(lesson.judge(&game), LessonState::Solved, "{}", lesson.id);
    }
}
