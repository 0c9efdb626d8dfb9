//! The boards that led to the one being searched: the game's own, and then the search's.

use super::Board;

const SLOT_BITS: u32 = 12;

/// Boards in the order that they stood, so that their movers alternate.
pub struct Trail {
    boards: Vec<Board>,
    /// How many of them fall in each slot. Nearly every new board finds its slot empty.
    counts: Vec<u16>,
}

const fn slot(board: Board) -> usize {
    (board.hash() >> (64 - SLOT_BITS)) as usize
}

impl Trail {
    pub fn new(past: &[Board]) -> Self {
        let mut trail = Self {
            boards: Vec::new(),
            counts: vec![0; 1 << SLOT_BITS],
        };
        past.iter().for_each(|&board| trail.push(board));
        trail
    }

    #[inline]
    pub fn push(&mut self, board: Board) {
        self.counts[slot(board)] += 1;
        self.boards.push(board);
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(board) = self.boards.pop() {
            self.counts[slot(board)] -= 1;
        }
    }

    /// Whether `next`, which a sowing of the last board leads to, has stood with the same mover.
    #[inline]
    pub fn holds(&self, next: Board) -> bool {
        let mut same_mover = self.boards.iter().rev().skip(1).step_by(2);
        self.counts[slot(next)] > 0 && same_mover.any(|&board| board == next)
    }
}
