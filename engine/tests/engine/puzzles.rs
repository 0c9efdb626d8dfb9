use std::collections::HashSet;

use mancala_engine::{
    Computer, Difficulty, Game, Level, Outcome, Puzzle, Reason, Rules, Side, Theme,
};

use crate::support::{outcome, solver};

fn of_every_game() -> impl Iterator<Item = Puzzle> {
    Rules::ALL.into_iter().flat_map(Puzzle::of)
}

/// Whether South can force a win of `game` with `moves` more moves of its own.
fn wins_in(game: &Game, moves: u8) -> bool {
    let position = game.position();
    let then = |pit, moves| {
        let mut game = game.clone();
        game.sow(pit).unwrap();
        wins_in(&game, moves)
    };
    match position.to_move() {
        None => position.winner() == Some(Side::South),
        Some(Side::South) => moves > 0 && position.legal_pits().any(|pit| then(pit, moves - 1)),
        Some(Side::North) => position.legal_pits().all(|pit| then(pit, moves)),
    }
}

#[test]
fn each_other_game_has_forty_or_more_with_ids_of_their_own() {
    assert_eq!(Puzzle::of(Rules::Kalah), Puzzle::all());
    for rules in Rules::ALL {
        let puzzles = Puzzle::of(rules);
        let positions: HashSet<_> = puzzles.iter().map(|it| it.position).collect();
        assert!(
            positions.len() >= 40 && positions.len() == puzzles.len(),
            "{rules}"
        );
        for (puzzle, id) in puzzles.iter().zip(puzzles[0].id..) {
            assert_eq!(
                (puzzle.position.rules(), Puzzle::with_id(id)),
                (rules, Some(*puzzle))
            );
        }
        let sets: HashSet<_> = puzzles.iter().map(|it| (it.theme, it.difficulty)).collect();
        assert!(
            sets.iter()
                .all(|(theme, _)| Theme::of(rules).contains(theme))
        );
        assert_eq!(sets.len(), Theme::of(rules).len() * Difficulty::ALL.len());
    }
    assert_eq!([1000, 1999, 5001, u16::MAX].map(Puzzle::with_id), [None; 4]);
}

#[test]
fn in_oware_just_one_pit_wins_within_the_limit_and_none_sooner() {
    for puzzle in Puzzle::of(Rules::Oware) {
        let (position, limit) = (puzzle.position, puzzle.move_limit().unwrap());
        assert!(position.to_move() == Some(Side::South) && position.legal_pits().count() >= 3);
        assert!(!wins_in(&Game::new(position), limit - 1), "{position}");
        for pit in position.legal_pits() {
            let wins = wins_in(&Game::replay(position, &[pit]).unwrap(), limit - 1);
            assert_eq!(wins, pit == puzzle.answer, "{position} {pit}");
        }
    }
}

#[test]
fn every_line_is_a_puzzle_of_its_own_and_each_theme_has_plenty() {
    let puzzles = Puzzle::all();
    let positions: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position).collect();
    assert_eq!(
        positions.len(),
        include_str!("../../data/puzzles.txt").lines().count()
    );
    assert!(puzzles.len() >= 200);
    for theme in Theme::ALL {
        assert!(
            puzzles
                .iter()
                .filter(|puzzle| puzzle.theme == theme)
                .count()
                >= 30
        );
    }
}

#[test]
fn just_one_of_three_or_more_pits_wins() {
    let mut solver = solver();
    for Puzzle {
        position, answer, ..
    } in of_every_game().filter(|it| it.position.rules().has_solver())
    {
        assert!(position.to_move() == Some(Side::South) && position.legal_pits().count() >= 3);
        for pit in position.legal_pits() {
            let wins =
                outcome(&mut solver, &position.after(pit).unwrap(), Side::South) == Outcome::Win;
            assert_eq!(wins, pit == answer, "{position} {pit}");
        }
    }
}

#[test]
fn medium_fails_just_the_hard_ones() {
    for (puzzle, seed) in Puzzle::all()
        .iter()
        .flat_map(|puzzle| (0..4).map(move |seed| (puzzle, seed)))
    {
        let choice = Computer::new()
            .choose(&puzzle.position, Level::Medium, seed)
            .unwrap();
        assert_eq!(
            choice.pit != puzzle.answer,
            puzzle.difficulty == Difficulty::Hard,
            "{puzzle:?}"
        );
    }
}

#[test]
fn themes_are_true_of_the_answers() {
    for puzzle in of_every_game() {
        let reason = Reason::of(&puzzle.position, puzzle.answer).unwrap();
        let sowing = puzzle.position.sow(puzzle.answer).unwrap();
        let fits = match puzzle.theme {
            Theme::Chain if puzzle.position.rules() == Rules::Avalanche => {
                let mut next = sowing
                    .after()
                    .legal_pits()
                    .map(|pit| sowing.after().sow(pit));
                sowing.gives_extra_turn() && next.any(|it| it.unwrap().gives_extra_turn())
            }
            Theme::Chain => matches!(reason, Reason::Chain { .. }),
            // The drill's test follows it to the capture.
            Theme::Capture if puzzle.move_limit().is_some() => {
                puzzle.position.seeds_in_pits() >= 16
            }
            Theme::Capture => matches!(reason, Reason::Captures { .. }),
            Theme::Defence => matches!(reason, Reason::Saves { .. } | Reason::Blocks),
            Theme::Endgame => puzzle.position.seeds_in_pits() <= 12,
        };
        assert!(fits, "{puzzle:?}");
    }
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_240_days() {
    let ids: HashSet<_> = (20_000..20_240)
        .map(|day| Puzzle::daily(day).unwrap().id)
        .collect();
    assert_eq!(ids.len(), 240);
    assert!(Puzzle::daily(u32::MAX).is_some());
}

/// Saved progress refers to puzzles by id.
#[test]
fn ids_never_change() {
    let position = |id| Puzzle::with_id(id).map(|puzzle| puzzle.position.to_string());
    assert_eq!(position(0), None);
    assert_eq!(position(1).unwrap(), "0,5,2,0,8,1,12/0,3,0,2,0,0,15/s");
    assert_eq!(position(240).unwrap(), "0,0,0,3,1,1,20/0,0,0,1,0,6,16/s");
}
