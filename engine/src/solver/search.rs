//! The proof search. It only ever asks one question: can the mover take `need` of the seeds that
//! are still in the pits, whatever the rival does?

use super::endgames::Endgames;
use super::table::{Facts, Key, Table};
use super::team::Team;
use crate::search::{Board, Child, NETWORK, Order, SEED};

/// The search asks whether to go on once in this many nodes.
const CHECK_EVERY: u64 = 1 << 10;

/// A fail-soft answer: the share is at least `share` by sowing `pit` if that meets the need, and at
/// most `share` otherwise.
#[derive(Clone, Copy)]
pub struct Bound {
    pub share: i32,
    pub pit: usize,
}

pub struct Search<'a> {
    pub table: &'a Table,
    pub endgames: &'a Endgames,
    pub team: Option<&'a Team>,
    /// Told the nodes so far; `false` stops the search.
    pub go_on: &'a mut dyn FnMut(u64) -> bool,
    pub nodes: u64,
}

/// What the next mover needs, for the sower's `need` to be settled one way or the other.
const fn next_need(child: &Child, need: i32) -> i32 {
    let rest = need - child.gain;
    if child.again {
        rest
    } else {
        child.left - rest + 1
    }
}

/// The higher, the smaller the proof that this sowing is likely to need.
fn promise(child: &Child) -> i32 {
    let rest = NETWORK.judge(child.board);
    let margin = SEED * child.gain + if child.again { rest } else { -rest };
    margin + SEED / 2 * child.gain + SEED * i32::from(child.again)
}

impl Search<'_> {
    /// Tries `first` before the other pits. `None` if it was stopped.
    pub fn expand(&mut self, board: Board, need: i32, first: usize) -> Option<Bound> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_EVERY) && !(self.go_on)(self.nodes) {
            return None;
        }
        let mut best = Bound {
            share: -1,
            pit: first,
        };
        let mut meets_need = |pit: usize, share: i32| {
            best.share = best.share.max(share);
            (share >= need).then_some(Bound { share, pit })
        };

        // Bounds from the seeds left settle some sowings at once. Memory is asked for the others.
        let (mut children, mut ranks) = ([Child::default(); 6], [0; 6]);
        let mut open = 0;
        for pit in board.legal_pits() {
            let child = board.sow(pit);
            if child.gain >= need {
                return meets_need(pit, child.gain);
            } else if child.gain + child.left < need {
                meets_need(pit, child.gain + child.left);
                continue;
            }
            (children[pit], ranks[pit]) = (child, child.board.rank());
            open |= 1 << pit;
            if child.left <= self.endgames.seeds() {
                self.endgames.prefetch(ranks[pit]);
            } else {
                self.table.prefetch(Key::new(ranks[pit]));
            }
        }

        // Transposition cut-offs: look every sowing up before searching any.
        for pit in pits(open) {
            let child = &children[pit];
            if let Some(share) = self.recall(child, ranks[pit], next_need(child, need)) {
                open ^= 1 << pit;
                if let found @ Some(_) = meets_need(pit, child.share(share)) {
                    return found;
                }
            }
        }

        let mut order = Order::default();
        for pit in pits(open) {
            let obvious = pit == first || open == 1 << pit;
            order.insert(
                pit,
                if obvious {
                    Order::LIMIT - 1
                } else {
                    promise(&children[pit])
                },
            );
        }

        // Once the first sowing has failed, all are likely to be needed, so threads split them.
        let (mut may_put_off, mut put_off) = (0, 0);
        while let Some(pit) = order.next() {
            let (child, key) = (&children[pit], Key::new(ranks[pit]));
            let team = self.team.filter(|_| child.left >= Team::MIN_SEEDS);
            if may_put_off & !put_off & 1 << pit != 0 && team.is_some_and(|team| team.is_on(key)) {
                put_off |= 1 << pit;
                order.insert(pit, 1 - Order::LIMIT);
                continue;
            }
            may_put_off = open;
            let _claim = team.map(|team| team.claim(key));
            let share = self.prove(child.board, key, next_need(child, need))?;
            if let found @ Some(_) = meets_need(pit, child.share(share)) {
                return found;
            }
        }
        Some(best)
    }

    /// A bound on the next mover's share that settles their `need`, if a table has one.
    #[inline]
    fn recall(&self, child: &Child, rank: u64, need: i32) -> Option<i32> {
        if child.left <= self.endgames.seeds() {
            Some(self.endgames.share(rank))
        } else {
            self.table.get(Key::new(rank)).settle(need)
        }
    }

    /// [`Self::expand`], through the transposition table.
    #[inline]
    fn prove(&mut self, board: Board, key: Key, need: i32) -> Option<i32> {
        let mut facts = self.table.get(key);
        if let settled @ Some(_) = facts.settle(need) {
            return settled;
        }
        let nodes_before = self.nodes;
        let Bound { share, pit } = self.expand(board, need, facts.pit)?;
        if share >= need {
            (facts.least, facts.pit) = (share, pit);
        } else {
            facts.most = share;
        }
        self.table.put(key, facts, self.nodes - nodes_before);
        Some(share)
    }
}

impl Facts {
    #[inline]
    fn settle(self, need: i32) -> Option<i32> {
        let met = self.least >= need;
        (met | (self.most < need)).then_some(if met { self.least } else { self.most })
    }
}

/// The pits whose bits are set.
#[inline]
fn pits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pit = set.checked_ilog2()?;
        set ^= 1 << pit;
        Some(pit as usize)
    })
}
