//! The levels below Master. Each gives the pits that it rates best.

use super::budgets::Budgets;
use crate::Pit;
use crate::random::Random;
use crate::search::{Board, Lookahead, Packed};

/// Usually every legal pit, and now and then those that store the most this turn.
pub fn easy<G: Packed>(board: Board, random: &mut Random) -> Vec<Pit> {
    if random.below(100) < Budgets::of(G::RULES).easy_greedy_percent {
        Lookahead::<G>::new(None).rate(board, 1).pits
    } else {
        board.legal_pits().map(|pit| Pit::ALL[pit]).collect()
    }
}

/// The pits that leave the stores best after a few sowings.
pub fn medium<G: Packed>(board: Board) -> Vec<Pit> {
    let depth = Budgets::of(G::RULES).medium_depth;
    Lookahead::<G>::new(None).rate(board, depth).pits
}

/// The pits that the network rates best, as far ahead as the budget reaches.
pub fn hard<G: Packed>(board: Board) -> Vec<Pit> {
    Lookahead::<G>::deepen(board, Budgets::of(G::RULES).hard_nodes).pits
}
