//! Which puzzle comes next.

use mancala_engine::Puzzle;

use crate::saves::Progress;

const DAY_MS: u64 = 86_400_000;

/// The day turns at midnight UTC, so that everyone has the same puzzle at the same moment.
pub fn daily_puzzle(now_ms: u64) -> Option<Puzzle> {
    Puzzle::daily((now_ms / DAY_MS) as u32)
}

pub fn first_unsolved(progress: &Progress) -> Option<Puzzle> {
    easiest_unsolved(progress, &|_| true)
}

/// Onwards through the set, so that skipping never leads back to the puzzle that was skipped.
pub fn puzzle_after(puzzle: &Puzzle, progress: &Progress) -> Option<Puzzle> {
    let is_later = |other: &Puzzle| (other.difficulty, other.id) > (puzzle.difficulty, puzzle.id);
    easiest_unsolved(progress, &is_later)
        .or_else(|| easiest_unsolved(progress, &|other| other.id != puzzle.id))
}

fn easiest_unsolved(progress: &Progress, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
    let open = |puzzle: &Puzzle| wanted(puzzle) && !progress.has_puzzle(puzzle.id);
    Puzzle::all()
        .into_iter()
        .filter(open)
        .min_by_key(|puzzle| puzzle.difficulty)
}

#[cfg(test)]
mod tests {
    use mancala_engine::Difficulty;

    use super::*;

    #[test]
    fn solved_puzzles_are_passed_over() {
        let mut progress = Progress::default();
        let first = first_unsolved(&progress).unwrap();
        assert_eq!(first.difficulty, Difficulty::Easy);
        progress.solve_puzzle(first.id);
        assert_ne!(first_unsolved(&progress).unwrap().id, first.id);
    }

    #[test]
    fn skipping_goes_through_every_puzzle_before_any_returns() {
        let progress = Progress::default();
        let first = first_unsolved(&progress);
        let skipped = std::iter::successors(first, |puzzle| puzzle_after(puzzle, &progress));
        assert_eq!(
            skipped.skip(1).position(|puzzle| Some(puzzle) == first),
            Some(Puzzle::all().len() - 1)
        );
    }
}
