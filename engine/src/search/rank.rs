//! A number for each row and each board, with no gaps and no collisions: the combinatorial number
//! system, over the running totals of the pits. Those with fewer seeds come first.

use super::row::COUNTS;
use super::{Board, Row};

/// `FEWER[pit][seeds]` counts the ways to fill pits `0..=pit` with fewer than `seeds` seeds.
/// It is padded to a power of two, so that a mask can stand in for a bounds check.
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

#[inline(always)]
fn rank(totals: Row, first_pit: usize) -> u64 {
    (0..6)
        .map(|pit| FEWER[first_pit + pit][totals.get(pit) & 127])
        .sum()
}

impl Row {
    /// How many rows hold fewer than `seeds` seeds.
    #[inline]
    pub fn count_below(seeds: usize) -> usize {
        FEWER[5][seeds] as usize
    }

    #[inline(always)]
    pub fn rank(self) -> usize {
        rank(self.totals(), 0) as usize
    }

    /// Every row of exactly `seeds` seeds, in order of rank.
    pub fn all_with(seeds: usize) -> impl Iterator<Item = Self> {
        // The first pit to hold seeds, the very first aside, hands one back to the pit before it;
        // what the very first held joins that seed.
        std::iter::successors(Some(Self((seeds as u64) << 40)), |row| {
            let (first, rest) = (row.get(0) as u64, row.emptied(0).0);
            let shift = rest.trailing_zeros() & !7;
            (rest != 0).then(|| Self(rest - (1 << shift) + ((first + 1) << (shift - 8))))
        })
    }
}

impl Board {
    /// Every rank is below `1 << RANK_BITS`.
    pub const RANK_BITS: u32 = 47;

    /// How many boards hold fewer than `seeds` seeds.
    pub fn count_below(seeds: usize) -> u64 {
        FEWER[11][seeds]
    }

    /// This board's number, which no other board has.
    #[inline(always)]
    pub fn rank(self) -> u64 {
        let carried = Row(self.own.seeds() as u64);
        rank(self.own.totals(), 0) + rank(self.rival.plus(carried).totals(), 6)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows_within(seeds: usize) -> impl Iterator<Item = Row> {
        (0..=seeds).flat_map(Row::all_with)
    }

    #[test]
    fn ranks_count_the_rows_without_gaps() {
        assert!(rows_within(12).map(Row::rank).eq(0..Row::count_below(13)));
    }

    #[test]
    fn ranks_count_the_boards_without_gaps() {
        let with_rivals =
            |own: Row| rows_within(7 - own.seeds()).map(move |rival| Board { own, rival });
        let mut ranks: Vec<_> = rows_within(7)
            .flat_map(with_rivals)
            .map(Board::rank)
            .collect();
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..Board::count_below(8)));
    }

    #[test]
    fn the_last_board_of_all_fits_the_key() {
        let last = Board::from_rows([[72, 0, 0, 0, 0, 0], [0; 6]]);
        assert_eq!(last.rank() + 1, Board::count_below(73));
        assert!(last.rank() < 1 << Board::RANK_BITS);
    }
}
