//! The proof search. It only ever asks one question: can the mover take `need` of the seeds that
//! are still in the pits, whatever the rival does?

use super::endgames::Endgames;
use super::memory::prefetch;
use super::ordering::{look_depth, order_by_lookahead, order_by_network};
use super::parallel::BusyBoards;
use super::sprint::{self, sprint};
use super::table::{BoardKey, TableEntry, TranspositionTable};
use crate::search::{Board, Child, Order, Packed};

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
    pub table: &'a TranspositionTable,
    pub endgames: &'a Endgames,
    pub busy: Option<&'a BusyBoards>,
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

impl Search<'_> {
    /// Settles `need`, which is from 1 to the board's seeds. It tries the pit `first` before the
    /// others, if there is such a pit. `None` if it was stopped.
    pub fn expand<G: Packed>(&mut self, board: Board, need: i32, first: usize) -> Option<Bound> {
        self.count(1)?;
        let mut most = 0;
        let mut meets_need = |pit: usize, share: i32| {
            most = most.max(share);
            (share >= need).then_some(Bound { share, pit })
        };

        // Bounds from the seeds left settle some sowings at once. Memory is asked for the others.
        let (mut children, mut keys, mut endings) =
            ([Child::default(); 6], [BoardKey(0); 6], [&0; 6]);
        let (mut open, mut ending, mut sprinted) = (0, 0, 0);
        for pit in board.legal_pits() {
            let child = G::sow(board, pit);
            children[pit] = child;
            if child.gain >= need {
                return meets_need(pit, child.gain);
            } else if child.gain + child.left < need {
                meets_need(pit, child.gain + child.left);
            } else if child.left <= self.endgames.seeds() {
                endings[pit] = self.endgames.share(child.board);
                prefetch(endings[pit]);
                ending |= 1 << pit;
            } else if !G::LIFTS_ONCE
                && let Some(share) = self.refute::<G>(&child, need, &mut sprinted)
            {
                meets_need(pit, share);
            } else {
                keys[pit] = BoardKey::new(child.board.rank());
                self.table.prefetch(keys[pit]);
                open |= 1 << pit;
            }
        }

        if !G::LIFTS_ONCE {
            self.count(sprinted)?;
        }

        // The network runs while memory answers.
        let (mut order, hopeful) = order_by_network::<G>(&children, pits(open), need);

        // Look every sowing up before searching any (enhanced transposition cut-offs).
        for pit in pits(ending) {
            if let found @ Some(_) = meets_need(pit, children[pit].share((*endings[pit]).into())) {
                return found;
            }
        }
        for pit in pits(open) {
            let child = &children[pit];
            if let Some(share) = self.table.get(keys[pit]).settle(next_need(child, need)) {
                order.remove(pit);
                open ^= 1 << pit;
                if let found @ Some(_) = meets_need(pit, child.share(share)) {
                    return found;
                }
            }
        }

        if open & 1 << first != 0 {
            order.insert(first, Order::LIMIT - 1);
        } else if hopeful
            && open.count_ones() > 1
            && let Some(depth) = look_depth::<G>(board.seeds(), need)
        {
            let nodes;
            (order, nodes) = order_by_lookahead::<G>(&children, order, depth, need);
            self.count(nodes)?;
        }

        let searched = self.try_each::<G>(&children, &keys, order, need)?;
        Some(Bound {
            share: searched.share.max(most),
            ..searched
        })
    }

    /// The most that a sowing takes, if the rival's very next turn shows that it misses `need`.
    #[inline]
    fn refute<G: Packed>(&self, child: &Child, need: i32, nodes: &mut u64) -> Option<i32> {
        let need = next_need(child, need);
        if child.again || need > sprint::MAX_NEED {
            return None;
        }
        sprint::<G>(self.endgames, child.board, need, nodes).map(|share| child.share(share))
    }

    /// Searches the sowings in `order` until one meets the need.
    #[inline]
    fn try_each<G: Packed>(
        &mut self,
        children: &[Child; 6],
        keys: &[BoardKey; 6],
        mut order: Order,
        need: i32,
    ) -> Option<Bound> {
        // Once the first sowing has failed, all are likely to be needed, so threads split them.
        let (mut most, mut may_defer) = (-1, [false; 6]);
        while let Some(pit) = order.next() {
            let (child, key) = (&children[pit], keys[pit]);
            let busy = self.busy.filter(|_| child.left >= BusyBoards::MIN_SEEDS);
            if may_defer[pit] && busy.is_some_and(|busy| busy.contains(key)) {
                may_defer[pit] = false;
                order.insert(pit, 1 - Order::LIMIT);
                continue;
            }
            let _guard = busy.map(|busy| busy.enter(key));
            let share = child.share(self.prove::<G>(child.board, key, next_need(child, need))?);
            if share >= need {
                return Some(Bound { share, pit });
            } else if most < 0 {
                may_defer = [true; 6];
            }
            most = most.max(share);
        }
        Some(Bound {
            share: most,
            pit: 0,
        })
    }

    /// `None` if the search must stop.
    #[inline]
    fn count(&mut self, nodes: u64) -> Option<()> {
        let due = self.nodes % CHECK_EVERY + nodes >= CHECK_EVERY;
        self.nodes += nodes;
        (!due || (self.go_on)(self.nodes)).then_some(())
    }

    /// [`Self::expand`], through the transposition table.
    #[inline]
    fn prove<G: Packed>(&mut self, board: Board, key: BoardKey, need: i32) -> Option<i32> {
        let mut known = self.table.get(key);
        if let settled @ Some(_) = known.settle(need) {
            return settled;
        }
        let nodes_before = self.nodes;
        let Bound { share, pit } = self.expand::<G>(board, need, known.pit)?;
        if share >= need {
            (known.least, known.pit) = (share, pit);
        } else {
            known.most = share;
        }
        self.table.put(key, known, self.nodes - nodes_before);
        Some(share)
    }
}

impl TableEntry {
    /// A bound that settles `need`, if there is one.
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
