use mancala_engine::{Computer, Effort, Finish, Hollow, Outcome, Step};

use super::*;
use crate::testing::{game, pit};

fn every_lesson() -> impl Iterator<Item = Lesson> {
    Rules::ALL
        .into_iter()
        .flat_map(|rules| Course::of(rules).lessons())
}

/// By the id that saved progress has for it.
fn lesson(id: &str) -> Lesson {
    let has_id = |lesson: &Lesson| {
        let mut progress = Progress::default();
        progress.finish_lesson(id);
        lesson.is_done(&progress)
    };
    every_lesson().find(has_id).unwrap()
}

fn last(game: &Game) -> Sowing {
    game.sowings().last().unwrap()
}

fn is_chain(game: &Game) -> bool {
    game.sowings().all(|it| it.gives_extra_turn())
}

fn is_won(game: &Game) -> bool {
    game.position().winner() == Some(Side::South)
}

/// Holds that just these tries are praised, and gives the game after the first of them.
fn solved_by(id: &str, moves: &[&str]) -> Game {
    let lesson = lesson(id);
    let mut all = tries(&lesson, lesson.game());
    all.retain(|game| lesson.judge(game) == LessonState::Solved);
    let own = |game: &Game| game.moves().to_string().split_off(lesson.lead_in.len());
    assert_eq!(Vec::from_iter(all.iter().map(own)), moves, "{id}");
    all.remove(0)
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
    let used = game
        .sowings()
        .filter(|it| it.side() == Side::South && !it.gives_extra_turn());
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
    let all = tries(&lesson(id), lesson(id).game());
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
    let comes_round = Step::Drop {
        into: Hollow::Pit(Side::South, pit(1)),
    };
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
        for game in tries(&lesson, lesson.game()) {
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
    for lesson in every_lesson() {
        let mut game = lesson.game();
        while let Some(pit) = lesson.hint(&game) {
            game = lesson.after(&game, pit);
        }
        assert_eq!(lesson.judge(&game), LessonState::Solved, "{lesson:?}");
        assert_eq!(game.start().rules(), lesson.rules);
    }
}

#[test]
fn each_game_keeps_its_own_progress_and_kalahs_is_as_it_was_saved() {
    let mut progress = Progress::default();
    for id in "sow pass again capture end chain trap defend hoard finish".split(' ') {
        progress.finish_lesson(id);
    }
    assert_eq!(Course::of(Rules::Kalah).done(&progress), 10);
    for course in Rules::ALL.map(Course::of).into_iter().skip(1) {
        for (index, lesson) in course.lessons().enumerate() {
            assert_eq!(course.first_unfinished(&progress).unwrap().0, index);
            assert_eq!(progress.lessons_done(course.rules), index);
            lesson.finish(&mut progress);
        }
        assert!(course.first_unfinished(&progress).is_none());
    }
    assert_eq!(progress.lessons_done(Rules::Kalah), 10);
}

#[test]
fn only_a_lesson_that_asks_for_any_move_cannot_be_missed() {
    for lesson in every_lesson() {
        let all = tries(&lesson, lesson.game());
        let can_miss = all.iter().any(|it| lesson.judge(it) == LessonState::Missed);
        let is_sure = matches!(
            lesson.idea,
            Idea::Sow | Idea::End | Idea::Feed | Idea::Return
        );
        assert_eq!(can_miss, !is_sure, "{lesson:?}");
    }
}

#[test]
fn what_the_lessons_of_empty_capture_say_is_so() {
    solved_by("empty-capture/pass", &["56", "6"]);
    assert!(is_chain(&solved_by("empty-capture/again", &["4"])));
    assert_eq!(
        last(&solved_by("empty-capture/capture", &["2"])).captured(),
        Some(7)
    );
    assert_eq!(
        last(&solved_by("empty-capture/lone", &["3"])).captured(),
        Some(1)
    );
    assert!(is_won(&solved_by("empty-capture/end", &["6"])));
    accepts_exactly("empty-capture/chain", 1, |game| {
        is_chain(game) && game.ply() == 5
    });
    solved_by("empty-capture/defend", &["2", "6"]);
    let finish = solved_by("empty-capture/finish", &["64"]);
    assert_eq!(
        (
            last(&finish).captured(),
            finish.position().store(Side::North)
        ),
        (Some(1), 23)
    );
}

#[test]
fn what_the_lessons_of_avalanche_say_is_so() {
    let lifts = |game: &Game| {
        let lifted = |step: &Step| match *step {
            Step::LiftAgain { from, .. } => Some(from.owner()),
            _ => None,
        };
        Vec::from_iter(last(game).steps().iter().filter_map(lifted))
    };
    let stores =
        |game: Game| Side::BOTH.map(|side| game.position().store(side) - game.start().store(side));
    accepts_exactly("avalanche/sow", 1, |game| {
        lifts(game).is_empty() && !is_chain(game)
    });
    assert_eq!(lifts(&solved_by("avalanche/lift", &["1"])), [Side::South]);
    assert_eq!(lifts(&solved_by("avalanche/across", &["6"])), [Side::North]);
    assert_eq!(stores(solved_by("avalanche/pass", &["6"])), [1, 0]);
    assert!(is_chain(&solved_by("avalanche/again", &["4"])));
    assert_eq!(stores(solved_by("avalanche/stop", &["2"])), [0, 0]);
    assert!(is_won(&solved_by("avalanche/end", &["6"])));
    let back = solved_by("avalanche/return", &["6"]);
    assert!(back.start().legal_pits().count() == 1 && !back.position().is_over());
    assert_eq!(stores(solved_by("avalanche/big", &["6"])), [2, 0]);
    accepts_exactly("avalanche/chain", 1, |game| {
        is_chain(game) && game.ply() == 3
    });
    assert_eq!(
        solved_by("avalanche/block", &["6"])
            .position()
            .row(Side::North)[3],
        4
    );
    let block = lesson("avalanche/block");
    assert!(last(&block.after(&block.game(), pit(1))).gives_extra_turn());
    assert_eq!(
        solved_by("avalanche/finish", &["46"])
            .position()
            .store(Side::North),
        23
    );
}

#[test]
fn what_the_lessons_of_oware_say_is_so() {
    let captured = |id, moves| last(&solved_by(id, moves)).captured();
    accepts_exactly("oware/sow", 1, |game| {
        last(game).landing().owner() == Side::North && game.position().store(Side::South) == 4
    });
    assert_eq!(
        solved_by("oware/lap", &["6"]).position().row(Side::South),
        [2, 1, 3, 2, 1, 0]
    );
    assert_eq!(captured("oware/capture", &["5"]), Some(2));
    assert_eq!(captured("oware/run", &["6"]), Some(2 + 3 + 2));
    assert_eq!(
        solved_by("oware/spare", &["5"]).position().row(Side::North),
        [2, 3, 0, 0, 0, 0]
    );
    assert!(
        solved_by("oware/feed", &["4", "5"])
            .start()
            .sow(pit(1))
            .is_err()
    );
    assert_eq!(captured("oware/half", &["5"]), Some(3));
    assert_eq!(
        solved_by("oware/starve", &["16"]).finish(),
        Some(Finish::CannotFeed)
    );
    assert_eq!(
        solved_by("oware/repeat", &["3"]).finish(),
        Some(Finish::Repetition)
    );
    assert_eq!(
        solved_by("oware/defend", &["1"])
            .position()
            .row(Side::South)[..2],
        [0, 3]
    );
    accepts_exactly("oware/trap", 2, |game| {
        game.position().store(Side::South) > 15
    });
    assert_eq!(captured("oware/big", &["6"]), Some(10));
}

#[test]
fn the_trap_in_oware_holds_against_every_reply() {
    let trap = lesson("oware/trap");
    let set = Game::replay(trap.game().start(), &[trap.hint(&trap.game()).unwrap()]).unwrap();
    for reply in sowings(&set) {
        assert!(sowings(&Game::new(reply.after())).any(|it| it.captured().is_some()));
    }
}

#[test]
fn what_the_lessons_of_mangala_say_is_so() {
    let left_behind = |game: &Game| game.position().row(Side::South)[last(game).pit().index()];
    accepts_exactly("mangala/sow", 1, |game| left_behind(game) == 1);
    assert_eq!(
        solved_by("mangala/single", &["3"])
            .position()
            .row(Side::South)[2..4],
        [0, 3]
    );
    assert_eq!(
        solved_by("mangala/pass", &["6"])
            .position()
            .store(Side::North),
        3
    );
    assert!(is_chain(&solved_by("mangala/again", &["4"])));
    assert_eq!(
        last(&solved_by("mangala/capture", &["2"])).captured(),
        Some(7)
    );
    assert_eq!(
        solved_by("mangala/even", &["5"])
            .position()
            .row(Side::North)[..2],
        [3, 0]
    );
    assert_eq!(
        solved_by("mangala/end", &["6"])
            .position()
            .store(Side::South),
        18 + 1 + 8
    );
    let careless = Game::replay(solved_by("mangala/careful", &["1"]).start(), &[pit(6)]).unwrap();
    assert_eq!(careless.position().winner(), Some(Side::North));
    accepts_exactly("mangala/chain", 1, |game| is_chain(game) && game.ply() == 5);
    solved_by("mangala/defend", &["2"]);
    assert!(is_won(&solved_by("mangala/finish", &["65"])));
}
