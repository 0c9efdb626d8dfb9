//! The mover's exact share of every board with few seeds, a byte each.
//!
//! It is built a seed at a time, and in bulk: each sowing of each row is worked out once, and then
//! tried against a whole run of rival rows in one tight loop. Avalanche's sowings depend on
//! both rows, so its boards are solved one by one.

use std::ops::Range;

use super::memory::reserve;
use crate::search::{Board, Packed, Row, Spread};

/// Beyond this a table would take many gigabytes.
const MAX_SEEDS: usize = 24;
/// The table keeps about this many entries for each node searched, which balances the two costs.
const ENTRIES_PER_NODE: u64 = 12;
/// The same, where the boards are solved one by one.
const SLOW_ENTRIES_PER_NODE: u64 = 2;

pub struct Endgames {
    /// By the seeds in the rival's row: a line for each of the mover's rows, a column for each of
    /// the rival's.
    shares: Vec<Vec<u8>>,
    /// Sorted by seeds, then by [`distance`]. A row's index here is its id.
    rows: Vec<Row>,
    /// Ids by rank.
    ids: Vec<u32>,
    seeds: usize,
}

/// How far a row's seeds are from the store. A sowing that stays in the row always shortens it.
fn distance(row: Row) -> usize {
    (0..6).map(|pit| row.totals().get(pit)).sum()
}

/// The ids of the rows with just this many seeds.
#[inline]
fn ids_with(seeds: usize) -> Range<usize> {
    Row::count_below(seeds)..Row::count_below(seeds + 1)
}

/// The boards that have one rival row in common, by the id of the mover's row.
struct Column<'a> {
    shares: &'a [u8],
    width: usize,
    offset: usize,
}

impl<'a> Column<'a> {
    #[inline]
    const fn index(&self, mover: usize) -> usize {
        mover * self.width + self.offset
    }

    #[inline]
    const fn share(&self, mover: usize) -> &'a u8 {
        &self.shares[self.index(mover)]
    }
}

/// A run of rival rows, and what each kind of sowing makes of them, worked out when first needed.
struct RivalRows {
    ids: Range<usize>,
    /// By seeds passed and where the last fell: twice each new id, plus one if that seed is captured.
    after: Vec<Vec<u32>>,
}

impl RivalRows {
    fn new(ids: Range<usize>) -> Self {
        let after = vec![Vec::new(); 8 * MAX_SEEDS];
        Self { ids, after }
    }

    fn after<G: Packed>(&mut self, spread: &Spread, endgames: &Endgames) -> &[u32] {
        let last = usize::from(spread.opposite) + usize::from(spread.reached != Spread::NO_PIT);
        let after = &mut self.after[8 * spread.passed.seeds() + last];
        if after.is_empty() {
            after.extend(endgames.rows[self.ids.clone()].iter().map(|row| {
                let capture = G::capture(spread, row.plus(spread.passed));
                2 * endgames.id(capture.rival) as u32 + u32::from(capture.own_seed)
            }));
        }
        after
    }
}

impl Endgames {
    /// A table that knows only the empty board, and may grow to `bytes`.
    pub fn new(bytes: usize) -> Option<Self> {
        let size = |seeds| Board::count_below(seeds + 1) + 16 * Row::count_below(seeds + 1) as u64;
        let max_seeds = (0..=MAX_SEEDS)
            .rfind(|&seeds| size(seeds) <= bytes as u64)
            .unwrap_or(0);
        let lines = |rival_seeds| Row::count_below(max_seeds - rival_seeds + 1);
        let shares = (0..=max_seeds).map(|seeds| reserve(lines(seeds) * ids_with(seeds).len()));
        let mut endgames = Self {
            shares: shares.collect::<Option<_>>()?,
            rows: reserve(lines(0))?,
            ids: reserve(lines(0))?,
            seeds: 0,
        };
        endgames.clear();
        Some(endgames)
    }

    /// Forgets all but the empty board, and keeps the memory.
    pub fn clear(&mut self) {
        self.shares.iter_mut().for_each(Vec::clear);
        self.rows.clear();
        self.seeds = 0;
        self.make_room(false);
    }

    /// The table will never hold boards of more than `seeds` seeds.
    pub fn stop_at(&mut self, seeds: i32) {
        self.shares.truncate(self.seeds.max(seeds as usize) + 1);
    }

    /// Every board with at most this many seeds is known.
    pub const fn seeds(&self) -> i32 {
        self.seeds as i32
    }

    /// The number of nodes after which one more seed repays the time to build it, if it fits.
    pub fn grows_at<G: Packed>(&self) -> Option<u64> {
        let entries = Board::count_below(self.seeds + 2);
        let per_node = if G::LIFTS_ONCE {
            ENTRIES_PER_NODE
        } else {
            SLOW_ENTRIES_PER_NODE
        };
        (self.seeds + 1 < self.shares.len()).then_some(entries / per_node)
    }

    #[inline]
    pub fn share(&self, board: Board) -> &u8 {
        self.column(board.rival).share(self.id(board.own))
    }

    #[inline]
    fn id(&self, row: Row) -> usize {
        self.ids[row.rank()] as usize
    }

    #[inline]
    fn column(&self, rival: Row) -> Column<'_> {
        let ids = ids_with(rival.seeds());
        Column {
            shares: &self.shares[rival.seeds()],
            width: ids.len(),
            offset: self.id(rival) - ids.start,
        }
    }

    /// Adds the boards with one more seed.
    pub fn grow<G: Packed>(&mut self) {
        self.seeds += 1;
        self.make_room(G::EMPTY_ROW_TAKES_ALL);
        // A sowing that stores nothing leads to a board of as many seeds, with the rows swapped.
        // Taking the fuller row's distances in order puts that board first.
        for fewer in 1..=self.seeds / 2 {
            let (mut others, mut rest) = (
                RivalRows::new(ids_with(fewer)),
                ids_with(self.seeds - fewer),
            );
            while !rest.is_empty() {
                let rows = &self.rows[rest.clone()];
                let end =
                    rest.start + rows.partition_point(|&row| distance(row) == distance(rows[0]));
                self.fill::<G>(rest.start..end, &mut others);
                self.fill::<G>(ids_with(fewer), &mut RivalRows::new(rest.start..end));
                rest.start = end;
            }
        }
    }

    /// Lists the newest rows, and enters the boards that are over because a row is empty.
    fn make_room(&mut self, empty_row_takes_all: bool) {
        let first = self.rows.len();
        self.ids.resize(ids_with(self.seeds).end, 0);
        let mut by_distance = vec![Vec::new(); 6 * self.seeds + 1];
        Row::all_with(self.seeds).for_each(|row| by_distance[distance(row)].push(row));
        for (id, row) in (first as u32..).zip(by_distance.into_iter().flatten()) {
            self.rows.push(row);
            self.ids[row.rank()] = id;
        }
        for (rival_seeds, shares) in (0..=self.seeds).zip(&mut self.shares) {
            let len = ids_with(self.seeds - rival_seeds).end * ids_with(rival_seeds).len();
            let takes_all = rival_seeds == if empty_row_takes_all { self.seeds } else { 0 };
            let share = if takes_all { self.seeds } else { 0 };
            shares.resize(len, share as u8);
        }
    }

    /// Solves each of the `movers` rows against each of the `rivals`.
    fn fill<G: Packed>(&mut self, movers: Range<usize>, rivals: &mut RivalRows) {
        let all = self.seeds as u8;
        let mut best = vec![0; rivals.ids.len()];
        for mover in movers {
            let own = self.rows[mover];
            best.fill(0);
            for pit in own.filled_pits() {
                if !G::LIFTS_ONCE {
                    for (best, &rival) in best.iter_mut().zip(&self.rows[rivals.ids.clone()]) {
                        let child = G::sow(Board { own, rival }, pit);
                        let rest = if child.left > 0 {
                            *self.share(child.board)
                        } else {
                            0
                        };
                        *best = (*best).max(child.share(rest.into()) as u8);
                    }
                    continue;
                }
                let spread = G::spread(own, pit);
                let after = rivals.after::<G>(&spread, self);
                if spread.again {
                    let rival_seeds = self.seeds - spread.own.seeds() - usize::from(spread.stored);
                    let ids = ids_with(rival_seeds);
                    let line = &self.shares[rival_seeds][self.id(spread.own) * ids.len()..];
                    raise(&mut best, after, |id, _| {
                        spread.stored + line[id - ids.start]
                    });
                } else if spread.may_capture() {
                    let rows = [spread.own, spread.own.emptied(spread.landing.into())];
                    let columns = rows.map(|row| self.column(row));
                    raise(&mut best, after, |id, captured| {
                        all - columns[captured].share(id)
                    });
                } else {
                    let column = self.column(spread.own);
                    raise(&mut best, after, |id, _| all - column.share(id));
                }
            }
            let first = self.rows[rivals.ids.start];
            let start = self.column(first).index(mover);
            self.shares[first.seeds()][start..][..best.len()].copy_from_slice(&best);
        }
    }
}

/// Raises each best share to that of one more sowing, given the rival row's new id and whether the
/// sowing captured from it.
#[inline]
fn raise(best: &mut [u8], after: &[u32], share: impl Fn(usize, usize) -> u8) {
    for (best, &after) in best.iter_mut().zip(after) {
        let share = share(after as usize / 2, after as usize % 2);
        *best = std::hint::select_unpredictable(share > *best, share, *best);
    }
}
