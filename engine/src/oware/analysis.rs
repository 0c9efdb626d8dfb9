//! From a search's estimate to a [`Value`]: which claims to put to the prover, and in what order.

use super::prover::{Claim, Past, Prover};
use super::search::Rating;
use super::{Aim, Board, Judge, Knowledge, SEED};
use crate::Value;

/// What is known of a board where the game goes on.
pub struct Analysis<'a> {
    /// For the mover.
    pub value: Value,
    /// Proven to reach the value's `least`.
    pub pit: usize,
    board: Board,
    prover: Prover<'a>,
    budget: u64,
}

impl<'a> Analysis<'a> {
    /// Proves what it can of the outcome, with some of `budget`.
    pub fn of_outcome(
        knowledge: &'a Knowledge,
        past: &'a Past,
        board: Board,
        rating: Rating,
        budget: u64,
    ) -> Self {
        let judge = Judge {
            knowledge: Some(knowledge),
            aim: Aim::Margin,
        };
        let (least, most) = (board.lead - board.seeds, board.lead + board.seeds);
        // Margins go in steps of two, as a seed that one side loses the other gains.
        let steps = (rating.score - SEED * least + SEED) / (2 * SEED);
        let estimate = (least + 2 * steps).min(most).max(least);
        let mut analysis = Self {
            value: Value::new(least as i8, estimate as i8, most as i8),
            pit: rating.pit,
            board,
            prover: Prover::new(judge, past, board, (budget / 32).max(2).ilog2()),
            budget,
        };
        let win = 2 - least.rem_euclid(2);
        if estimate != 0 {
            analysis.claim(estimate > 0, win, true);
        }
        if win == 2 {
            // Once there is no win to give up, any pit that draws will do.
            let cannot_win = estimate <= 0 && analysis.claim(false, 0, false);
            if estimate >= 0 {
                analysis.claim(true, 0, cannot_win);
            }
        }
        analysis
    }

    /// Closes the bounds in step by step, with the rest of the budget. The pit stays the same, so a
    /// proven win stays the quickest one.
    pub fn narrow(&mut self) {
        let (mut raising, mut lowering) = (true, true);
        while raising || lowering {
            raising = raising && self.claim(true, i32::from(self.value.least()) + 2, false);
            lowering = lowering && self.claim(false, 2 - i32::from(self.value.most()), false);
        }
    }

    /// Whether the claim is now proven. It may take two thirds of the budget that is left.
    fn claim(&mut self, by_mover: bool, margin: i32, any_pit: bool) -> bool {
        let value = if by_mover { self.value } else { -self.value };
        if margin <= value.least().into() || margin > value.most().into() {
            return margin <= value.least().into();
        }
        let mut pits = vec![self.pit];
        pits.extend(
            self.board
                .legal_pits()
                .filter(|&pit| any_pit && pit != self.pit),
        );
        let budget = self.budget.saturating_sub(self.prover.nodes()) * 2 / 3;
        let Some(pit) = self.prover.prove(Claim { by_mover, margin }, &pits, budget) else {
            return false;
        };
        if by_mover {
            (self.value, self.pit) = (value.at_least(margin as i8), pit);
        } else {
            self.value = -value.at_least(margin as i8);
        }
        true
    }
}
