use std::collections::HashSet;

use mancala_engine::{Computer, Difficulty, Level, Outcome, Puzzle, Reason, Side, Theme};

use crate::support::{outcome, solver};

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
    } in Puzzle::all()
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
    for puzzle in Puzzle::all() {
        let reason = Reason::of(&puzzle.position, puzzle.answer).unwrap();
        let fits = match puzzle.theme {
            Theme::Chain => matches!(reason, Reason::Chain { .. }),
            Theme::Capture => matches!(reason, Reason::Captures { .. }),
            Theme::Defence => matches!(reason, Reason::Saves { .. }),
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
