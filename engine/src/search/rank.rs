//! A number for each board, with no gaps and no collisions: the combinatorial number system, over
//! the running totals of the twelve pits. Boards with fewer seeds come first.

use super::board::{Board, COUNTS, ONES, byte};

/// `FEWER[pit][seeds]` counts the ways to fill pits `0..=pit` with fewer than `seeds` seeds.
/// Rows are padded to a power of two, so that a mask can stand in for a bounds check.
static FEWER: [[u64; 128]; 12] = {
    let mut table = [[0; 128]; 12];
    let mut at = 0;
    while at < 12 * COUNTS {
        let (pit, seeds) = (at / COUNTS, at % COUNTS + 1);
        let exactly = if pit == 0 { 1 } else { table[pit - 1][seeds] };
        table[pit][seeds] = table[pit][seeds - 1] + exactly;
        at += 1;
    }
    table
};

/// How many boards hold at most `seeds` seeds.
pub fn boards_within(seeds: i32) -> u64 {
    FEWER[11][seeds as usize + 1]
}

impl Board {
    /// Every rank is below `1 << RANK_BITS`.
    pub const RANK_BITS: u32 = 47;

    #[inline(always)]
    pub fn rank(self) -> u64 {
        let own = self.own.wrapping_mul(ONES);
        let all = (self.rival + byte(own, 5) as u64).wrapping_mul(ONES);
        (0..6)
            .map(|pit| FEWER[pit][byte(own, pit) & 127] + FEWER[pit + 6][byte(all, pit) & 127])
            .sum()
    }

    /// Every board of exactly `seeds` seeds, in order of rank.
    pub fn all_with(seeds: u8) -> impl Iterator<Item = Self> {
        let split = |pits: u128| Self {
            own: pits as u64 & (0xff * ONES),
            rival: (pits >> 48) as u64,
        };
        // The first pit to hold seeds, the very first aside, hands one back to the pit before it;
        // what the very first held joins that seed.
        let next = |&pits: &u128| {
            let (first, rest) = (pits & 0xff, pits & !0xff);
            let shift = rest.trailing_zeros() & !7;
            (rest != 0).then(|| rest - (1 << shift) + ((first + 1) << (shift - 8)))
        };
        std::iter::successors(Some(u128::from(seeds) << 88), next).map(split)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_the_boards_without_gaps() {
        let ranks = (0..=7).flat_map(Board::all_with).map(Board::rank);
        assert!(ranks.eq(0..boards_within(7)));
    }

    #[test]
    fn the_last_board_of_all_fits_the_key() {
        let last = Board::from_rows([[72, 0, 0, 0, 0, 0], [0; 6]]);
        assert_eq!(last.rank() + 1, boards_within(72));
        assert!(last.rank() < 1 << Board::RANK_BITS);
    }
}
