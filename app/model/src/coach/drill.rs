//! One position in which to find a good pit: a puzzle, or a mistake to try again.

use mancala_engine::{Assessment, Game, Outcome, Pit, Position, Puzzle, Side, Value, Verdict};

use crate::input::Turn;

/// How many full budgets a try gets before an estimate has to do.
const PROOF_ROUNDS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Open,
    Checking {
        pit: Pit,
        rounds_left: u8,
    },
    /// The value is `None` for the answer that was known in advance.
    Right(Pit, Option<Value>),
    Wrong(Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    start: Game,
    side: Side,
    /// Every pit that keeps this outcome is right.
    keep: Outcome,
    /// One such pit, which needs no checking.
    answer: Pit,
    /// The start, with the try and whatever refutes it.
    shown: Game,
    attempt: Attempt,
}

impl Drill {
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        let start = Game::new(puzzle.position);
        Self::new(start, Side::South, Outcome::Win, puzzle.answer)
    }

    pub fn mistake(game: &Game, mistake: &Verdict) -> Self {
        let (start, keep) = (game.until(mistake.ply), mistake.before.outcome());
        Self::new(start, mistake.side, keep, mistake.best)
    }

    fn new(start: Game, side: Side, keep: Outcome, answer: Pit) -> Self {
        Self {
            shown: start.clone(),
            start,
            side,
            keep,
            answer,
            attempt: Attempt::Open,
        }
    }

    pub fn position(&self) -> Position {
        self.start.position()
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn answer(&self) -> Pit {
        self.answer
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.attempt, Attempt::Right(..))
    }

    pub fn turn(&self) -> Turn {
        match self.attempt {
            Attempt::Open => Turn::Yours,
            _ => Turn::Answered,
        }
    }

    /// A pit that cannot be sown is no try at all.
    pub fn try_pit(&mut self, pit: Pit) {
        if self.attempt != Attempt::Open || self.shown.sow(pit).is_err() {
            return;
        }
        self.attempt = if pit == self.answer {
            Attempt::Right(pit, None)
        } else {
            Attempt::Checking {
                pit,
                rounds_left: PROOF_ROUNDS,
            }
        };
    }

    /// The position that the computer should assess next, for [`Self::learn`].
    pub fn question(&self) -> Option<Position> {
        matches!(self.attempt, Attempt::Checking { .. }).then(|| self.shown.position())
    }

    pub fn learn(&mut self, found: &Assessment) {
        let Attempt::Checking { pit, rounds_left } = self.attempt else {
            return;
        };
        let value = found.value(self.side);
        self.attempt = if !value.outcome_is_proven() && rounds_left > 1 {
            let rounds_left = rounds_left - 1;
            Attempt::Checking { pit, rounds_left }
        } else if value.outcome() >= self.keep {
            Attempt::Right(pit, Some(value))
        } else {
            refute(&mut self.shown, found.line(), self.side);
            Attempt::Wrong(value)
        };
    }

    pub fn reset(&mut self) {
        (self.shown, self.attempt) = (self.start.clone(), Attempt::Open);
    }
}

/// Carries `game` on along `line` until `side`'s rival has had one whole turn.
fn refute(game: &mut Game, line: &[Pit], side: Side) {
    let mut answered = false;
    for &pit in line {
        let is_own = game.position().to_move() == Some(side);
        if (answered && is_own) || game.sow(pit).is_err() {
            break;
        }
        answered |= !is_own;
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Computer, Effort};

    use super::*;
    use crate::testing::game;

    #[test]
    fn a_puzzle_is_solved_by_its_answer_and_by_no_other_pit_empty_or_not() {
        let mut computer = Computer::new();
        for puzzle in [2, 45].map(|id| Puzzle::with_id(id).unwrap()) {
            for pit in Pit::ALL {
                let mut drill = Drill::puzzle(&puzzle);
                drill.try_pit(pit);
                while let Some(position) = drill.question() {
                    drill.learn(&computer.assess(&position, Effort::Line));
                }
                assert_eq!(drill.is_solved(), pit == puzzle.answer);
                let is_untouched = drill == Drill::puzzle(&puzzle);
                assert_eq!(is_untouched, puzzle.position.sow(pit).is_err());
            }
        }
    }

    #[test]
    fn a_refutation_runs_to_the_end_of_the_rivals_turn() {
        let (mut tried, line) = (game("4", "3"), game("4", "36211"));
        refute(&mut tried, &line.moves()[1..], Side::South);
        assert_eq!(tried, game("4", "3621"));
    }
}
