//! The app's side of teaching: lessons, and what to make of a player's tries.

mod lessons;

pub use lessons::{BASICS, LESSONS, Lesson, Standing};
use mancala_engine::{Game, Pit, Puzzle, Side};

use crate::saves::Progress;

/// `game` carried on along `line` until `side`'s rival has had one whole turn.
pub fn refuted(game: &Game, line: &[Pit], side: Side) -> Game {
    let (mut game, mut answered) = (game.clone(), false);
    for &pit in line {
        let to_move = game.position().to_move();
        if (answered && to_move == Some(side)) || game.sow(pit).is_err() {
            break;
        }
        answered |= to_move != Some(side);
    }
    game
}

/// The easiest puzzle that is still unsolved among those that `wanted` accepts.
pub fn next_puzzle(progress: &Progress, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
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
    use crate::testing::game;

    #[test]
    fn a_refutation_runs_to_the_end_of_the_rivals_turn() {
        let line = game("4", "36211");
        assert_eq!(
            refuted(&game("4", "3"), &line.moves()[1..], Side::South),
            game("4", "3621")
        );
    }

    #[test]
    fn solved_puzzles_are_passed_over() {
        let mut progress = Progress::default();
        let first = next_puzzle(&progress, &|_| true).unwrap();
        assert_eq!(first.difficulty, Difficulty::Easy);
        progress.solve_puzzle(first.id);
        assert_ne!(next_puzzle(&progress, &|_| true).unwrap().id, first.id);
    }
}
