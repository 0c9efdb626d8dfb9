//! The worth of every board with few seeds in play, worked out on the device. It takes play that
//! goes round for ever as an even split, where the rules bank each row, so no proof depends on it.

use super::Board;
use crate::search::{self, Row};

/// The mover's margin over the seeds in the pits, by the board's rank.
pub struct Endgames(Vec<i8>);

/// A board and where its sowings lead.
struct Links {
    rank: u32,
    /// The best of the sowings that capture, whose results are known already.
    floor: i8,
    /// The ranks after the other sowings, padded with one whose margin no mover would choose.
    quiet: [u32; 6],
}

fn rank(board: Board) -> usize {
    let Board { own, rival, .. } = board;
    search::Board { own, rival }.rank() as usize
}

/// How far the seeds have yet to go in their rows. It falls with each sowing that stays in its row.
fn distance(board: Board) -> usize {
    let totals = board.own.plus(board.rival).totals();
    (0..5).map(|pit| totals.get(pit)).sum()
}

impl Endgames {
    /// The most seeds in play on a board in the table.
    pub const SEEDS: i32 = 10;

    /// Works the table out, from the fewest seeds up.
    pub fn build() -> Self {
        let boards = search::Board::count_below(Self::SEEDS as usize + 1) as usize;
        let mut endgames = Self(vec![0; boards + 1]);
        endgames.0[boards] = i8::MAX;
        for seeds in 1..=Self::SEEDS as usize {
            // In this order, one pass carries a margin back along a whole run of quiet sowings.
            let mut by_distance: Vec<Vec<Links>> = (0..=5 * seeds).map(|_| Vec::new()).collect();
            for own in (0..=seeds).flat_map(Row::all_with) {
                for rival in Row::all_with(seeds - own.seeds()) {
                    let board = Board::new(own, rival, 0);
                    by_distance[distance(board)].push(endgames.links(board));
                }
            }
            while endgames.improve(&by_distance) {}
        }
        endgames
    }

    fn links(&self, board: Board) -> Links {
        let mut links = Links {
            rank: rank(board) as u32,
            floor: if board.is_stuck() {
                board.banked()
            } else {
                -board.seeds
            } as i8,
            quiet: [self.0.len() as u32 - 1; 6],
        };
        for pit in board.legal_pits() {
            let next = board.sow(pit);
            if next.seeds == board.seeds {
                links.quiet[pit] = rank(next) as u32;
            } else {
                links.floor = links.floor.max(-self.margin(next) as i8);
            }
        }
        links
    }

    /// One pass, and whether it changed anything. Margins start at 0 and only move away from it.
    fn improve(&mut self, boards: &[Vec<Links>]) -> bool {
        let mut changed = false;
        for links in boards.iter().flatten() {
            let margins = links.quiet.iter().map(|&next| -self.0[next as usize]);
            let best = margins.fold(links.floor, i8::max);
            changed |= std::mem::replace(&mut self.0[links.rank as usize], best) != best;
        }
        changed
    }

    /// The mover's final margin, stores included, with at most [`Self::SEEDS`] in play.
    #[inline]
    pub fn margin(&self, board: Board) -> i32 {
        board.lead + i32::from(self.0[rank(board)])
    }
}
