//! The mover's exact share of every board with few seeds, a byte each, indexed by rank.

use super::memory::{prefetch, reserve};
use crate::search::{Board, boards_within};

const UNKNOWN: u8 = u8::MAX;

pub struct Endgames {
    shares: Vec<u8>,
    seeds: i32,
    max_seeds: i32,
}

impl Endgames {
    /// A table that knows only the empty board, and may grow to `bytes`.
    pub fn new(bytes: usize) -> Option<Self> {
        let fits = |&seeds: &i32| boards_within(seeds) <= bytes as u64;
        let max_seeds = (1..=24).take_while(fits).last().unwrap_or(0);
        let mut shares = reserve(boards_within(max_seeds) as usize)?;
        shares.push(0);
        Some(Self {
            shares,
            seeds: 0,
            max_seeds,
        })
    }

    /// Every board with at most this many seeds is known.
    pub const fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The number of nodes after which one more seed repays the time to build it, if it fits.
    pub fn outgrown_at(&self) -> Option<u64> {
        (self.seeds < self.max_seeds).then(|| boards_within(self.seeds + 1))
    }

    /// Adds the boards with one more seed.
    pub fn grow(&mut self) {
        self.seeds += 1;
        let first = self.shares.len();
        self.shares
            .resize(boards_within(self.seeds) as usize, UNKNOWN);
        for (rank, board) in (first..).zip(Board::all_with(self.seeds as u8)) {
            if self.shares[rank] == UNKNOWN && !board.has_empty_row() {
                self.fill(board, rank);
            }
        }
    }

    /// No board can repeat, so the recursion ends.
    fn fill(&mut self, board: Board, rank: usize) -> u8 {
        let mut best = 0;
        for pit in board.legal_pits() {
            let child = board.sow(pit);
            let rank = if child.left == 0 {
                0
            } else {
                child.board.rank() as usize
            };
            let share = match self.shares[rank] {
                UNKNOWN => self.fill(child.board, rank),
                share => share,
            };
            best = best.max(child.share(share.into()) as u8);
        }
        self.shares[rank] = best;
        best
    }

    #[inline]
    pub fn prefetch(&self, rank: u64) {
        prefetch(&self.shares[rank as usize]);
    }

    #[inline]
    pub fn share(&self, rank: u64) -> i32 {
        self.shares[rank as usize].into()
    }
}
