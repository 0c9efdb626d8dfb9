//! The levels below Master. Each gives the pits that it rates best.

use crate::Pit;
use crate::random::Random;
use crate::search::{Board, Lookahead};

/// How often, in a hundred sowings, Easy takes what it can see instead of moving at random.
const EASY_GREEDY_PERCENT: usize = 13;
const MEDIUM_DEPTH: i32 = 5;
const HARD_NODES: u32 = 50_000;

/// Usually every legal pit, and now and then those that store the most this turn.
pub fn easy(board: Board, random: &mut Random) -> Vec<Pit> {
    if random.below(100) < EASY_GREEDY_PERCENT {
        Lookahead::new(None).rate(board, 1).pits
    } else {
        board.legal_pits().map(|pit| Pit::ALL[pit]).collect()
    }
}

/// The pits that leave the stores best after five sowings.
pub fn medium(board: Board) -> Vec<Pit> {
    Lookahead::new(None).rate(board, MEDIUM_DEPTH).pits
}

/// The pits that the network rates best, as far ahead as the budget reaches.
pub fn hard(board: Board) -> Vec<Pit> {
    Lookahead::deepen(board, HARD_NODES).pits
}
