//! The computer: it plays at four levels, and answers the coach's questions.

mod assessment;
mod level;
mod lower_levels;
mod master;

use serde::{Deserialize, Serialize};

pub use assessment::{Assessment, Effort};
pub use level::{BadLevel, Level};
pub use lower_levels::medium;
pub use master::masters_pit;

use crate::random::Random;
use crate::search::Board;
use crate::{
    Answer, BadBook, Book, Goal, Hint, Pit, Position, Proof, Question, Reason, Side, Solver, Value,
};

/// 32 MB of transpositions, and the endgames of up to 16 seeds.
const MEMORY: usize = 64 << 20;
/// The budgets of [`Effort::Quick`] and of the other efforts: to estimate, and to prove.
const QUICK: (u32, u64) = (8_000, 50_000);
const FULL: (u32, u64) = (50_000, 1_200_000);
/// After this many nodes, old proofs crowd new ones out of the table.
const STALE_NODES: u64 = 40_000_000;
/// A line stops at the first end of a turn from this many sowings on.
const LINE_LENGTH: usize = 6;

/// A pit that the computer chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// A legal pit for the side to move.
    pub pit: Pit,
    /// Whether no other pit is proven to have a better outcome. Only Master proves its moves.
    pub proven: bool,
}

/// A player and an analyst. It takes memory only once something needs the solver: 64 MB at most,
/// and less if that is refused.
///
/// ```
/// # use mancala_engine::{Computer, Level, Position};
/// let choice = Computer::new().choose(&Position::default(), Level::Hard, 7);
/// assert!(choice.is_some_and(|choice| !choice.proven));
/// ```
#[derive(Default)]
pub struct Computer {
    book: Book,
    solver: Option<Solver>,
}

impl Computer {
    /// A computer with no opening book, and no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a [`Book`] and uses it from now on. A bad book changes nothing.
    ///
    /// Without a book Master is as sound, but slower in the opening.
    pub fn open_book(&mut self, bytes: &[u8]) -> Result<(), BadBook> {
        self.book = Book::open(bytes)?;
        Ok(())
    }

    /// Builds the solver's tables ahead of need.
    pub fn warm_up(&mut self) {
        self.solver();
    }

    fn solver(&mut self) -> Option<&mut Solver> {
        if self.solver.is_none() {
            self.solver = (0..16).find_map(|halvings| Solver::new(MEMORY >> halvings).ok());
            self.solver.as_mut()?.build_endgames();
        }
        self.solver.as_mut()
    }

    /// The pit that `level` sows. `None` if the game is over.
    ///
    /// The same position, level and seed always give the same choice.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64) -> Option<Choice> {
        let board = Board::of(position, position.to_move()?);
        // One seed can serve a whole game, since the board is mixed into it.
        let mut random = Random::new(Random::new(seed).bits() ^ board.rank());
        let pits = match level {
            Level::Easy => lower_levels::easy(board, &mut random),
            Level::Medium => lower_levels::medium(board),
            Level::Hard => lower_levels::hard(board),
            Level::Master => return self.choose_as_master(position, &mut random),
        };
        let pit = random.pick(&pits)?;
        Some(Choice { pit, proven: false })
    }

    fn choose_as_master(&mut self, position: &Position, random: &mut Random) -> Option<Choice> {
        let (mut proof, pits) = Proof::estimate(position, master::GUIDE_NODES)?;
        proof.pit = random.pick(&pits)?;
        let forced = (position.legal_pits().count() == 1).then_some(proof.pit);
        if let Some(pit) = forced.or_else(|| self.book.masters_pit(&proof)) {
            return Some(Choice { pit, proven: true });
        }
        self.book.inform(&mut proof);
        let pit = self.solver().map_or(proof.pit, |solver| {
            // What earlier positions left in the table would change how far a budget reaches.
            solver.clear_table();
            masters_pit(solver, &mut proof)
        });
        let proven = proof.value.outcome_is_proven();
        Some(Choice { pit, proven })
    }

    /// A good pit and why. `None` if the game is over.
    pub fn hint(&mut self, position: &Position) -> Option<Hint> {
        let assessment = self.assess(position, Effort::Margin);
        let pit = assessment.best()?;
        Some(Hint {
            pit,
            reason: Reason::of(position, pit)?,
            value: assessment.value(position.to_move()?),
        })
    }

    /// Proves what `effort` allows, and estimates the rest. Asking again carries the proof on.
    pub fn assess(&mut self, position: &Position, effort: Effort) -> Assessment {
        let (guide, budget) = if effort == Effort::Quick { QUICK } else { FULL };
        let Some((mut proof, _)) = Proof::estimate(position, guide) else {
            return Assessment {
                south: Value::from_stores(position, Side::South),
                line: Vec::new(),
            };
        };
        self.prove(&mut proof, effort != Effort::Outcome, budget);
        Assessment {
            south: proof.value.seen_by(proof.side, Side::South),
            line: if effort == Effort::Line {
                self.line(proof)
            } else {
                vec![proof.pit]
            },
        }
    }

    /// Assesses the position that a [`Review`](crate::Review) asked about.
    pub fn answer(&mut self, question: &Question) -> Answer {
        Answer {
            question: *question,
            assessment: self.assess(&question.position, question.effort),
        }
    }

    fn prove(&mut self, proof: &mut Proof, margin_too: bool, budget: u64) {
        self.book.inform(proof);
        let Some(solver) = self.solver() else { return };
        if solver.nodes() > STALE_NODES {
            solver.clear_table();
        }
        let limit = solver.nodes() + budget;
        solver.prove(proof, Goal::Outcome, budget);
        if margin_too {
            solver.prove(proof, Goal::Margin, limit.saturating_sub(solver.nodes()));
        }
    }

    fn line(&mut self, root: Proof) -> Vec<Pit> {
        let (mut line, mut last) = (vec![root.pit], root);
        while let Some(mut next) = last
            .position
            .after(last.pit)
            .ok()
            .as_ref()
            .and_then(Proof::new)
        {
            if line.len() >= LINE_LENGTH && next.side != last.side {
                break;
            }
            self.prove(&mut next, true, QUICK.1);
            if next.value.least() < root.value.seen_by(root.side, next.side).least() {
                break;
            }
            line.push(next.pit);
            last = next;
        }
        line
    }
}
