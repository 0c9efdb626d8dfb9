//! The sets of puzzles, and which puzzle comes next.

use mancala_engine::{Difficulty, Puzzle, Rules, Theme};

use crate::calendar::Day;
use crate::saves::Progress;

/// The puzzles of one game, theme and difficulty. A player knows each by its place in here.
pub fn set(rules: Rules, theme: Theme, difficulty: Difficulty) -> Vec<Puzzle> {
    let mut puzzles = Puzzle::of(rules);
    puzzles.retain(|it| (it.theme, it.difficulty) == (theme, difficulty));
    puzzles
}

/// The puzzle's number in its set, from 1, and the size of that set.
pub fn place_in_set(puzzle: &Puzzle) -> (usize, usize) {
    let set = set(puzzle.position.rules(), puzzle.theme, puzzle.difficulty);
    let number = set.iter().filter(|it| it.id <= puzzle.id).count();
    (number, set.len())
}

pub fn first_unsolved(rules: Rules, progress: &Progress, today: Day) -> Option<Puzzle> {
    unsolved(rules, progress, today).min_by_key(order)
}

/// Onwards through the sets, so that skipping never leads back to the puzzle that was skipped.
pub fn puzzle_after(puzzle: &Puzzle, progress: &Progress, today: Day) -> Option<Puzzle> {
    let others = unsolved(puzzle.position.rules(), progress, today).filter(|other| other != puzzle);
    others.min_by_key(|other| (order(other) < order(puzzle), order(other)))
}

fn order(puzzle: &Puzzle) -> (Difficulty, u8, u16) {
    (puzzle.difficulty, puzzle.theme as u8, puzzle.id)
}

/// Those that would count if they were solved today.
fn unsolved(rules: Rules, progress: &Progress, today: Day) -> impl Iterator<Item = Puzzle> {
    let all = Puzzle::of(rules).into_iter();
    all.filter(move |it| !progress.has_puzzle(it.id) && !progress.was_shown(it.id, today))
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Day = Day(9);

    #[test]
    fn solved_puzzles_are_passed_over_and_shown_ones_until_tomorrow() {
        let mut progress = Progress::default();
        let set = set(Rules::Kalah, Theme::Chain, Difficulty::Easy);
        progress.solve_puzzle(set[0].id);
        progress.show_puzzle(set[1].id, DAY);
        assert_eq!(first_unsolved(Rules::Kalah, &progress, DAY), Some(set[2]));
        assert_eq!(
            first_unsolved(Rules::Kalah, &progress, DAY.plus(1)),
            Some(set[1])
        );
    }

    #[test]
    fn skipping_counts_through_every_set_before_any_puzzle_returns() {
        let progress = Progress::default();
        for rules in Rules::ALL {
            let size = if rules == Rules::Kalah { 20 } else { 5 };
            let first = first_unsolved(rules, &progress, DAY);
            let mut skipped = std::iter::successors(first, |it| puzzle_after(it, &progress, DAY));
            for index in 0..Puzzle::of(rules).len() {
                let puzzle = skipped.next().unwrap();
                assert_eq!(puzzle.position.rules(), rules);
                assert_eq!(place_in_set(&puzzle), (index % size + 1, size));
            }
            assert_eq!(skipped.next(), first);
        }
    }
}
