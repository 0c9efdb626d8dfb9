//! The proof search. It only ever asks one question: can the mover take `need` of the seeds that
//! are still in the pits, whatever the rival does?

use super::endgames::Endgames;
use super::memory::prefetch;
use super::promise::{at_a_glance, closer_look, look_depth};
use super::table::{Facts, Key, Table};
use super::team::Team;
use crate::search::{Board, Child, Order};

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

impl Search<'_> {
    /// Settles `need`, which is from 1 to the board's seeds. It tries the pit `first` before the
    /// others, if there is such a pit. `None` if it was stopped.
    pub fn expand(&mut self, board: Board, need: i32, first: usize) -> Option<Bound> {
        self.count(1)?;
        let mut most = 0;
        let mut meets_need = |pit: usize, share: i32| {
            most = most.max(share);
            (share >= need).then_some(Bound { share, pit })
        };

        // Bounds from the seeds left settle some sowings at once. Memory is asked for the others.
        let (mut children, mut keys, mut endings) = ([Child::default(); 6], [Key(0); 6], [&0; 6]);
        let (mut open, mut ending) = (0, 0);
        for pit in board.legal_pits() {
            let child = board.sow(pit);
            children[pit] = child;
            if child.gain >= need {
                return meets_need(pit, child.gain);
            } else if child.gain + child.left < need {
                meets_need(pit, child.gain + child.left);
            } else if child.left <= self.endgames.seeds() {
                endings[pit] = self.endgames.share(child.board);
                prefetch(endings[pit]);
                ending |= 1 << pit;
            } else {
                keys[pit] = Key::new(child.board.rank());
                self.table.prefetch(keys[pit]);
                open |= 1 << pit;
            }
        }

        // The network runs while memory answers.
        let (mut order, hopeful) = at_a_glance(&children, pits(open), need);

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
            && let Some(depth) = look_depth(board.seeds(), need)
        {
            let nodes;
            (order, nodes) = closer_look(&children, order, depth, need);
            self.count(nodes)?;
        }

        let searched = self.try_each(&children, &keys, order, need)?;
        Some(Bound {
            share: searched.share.max(most),
            ..searched
        })
    }

    /// Searches the sowings in `order` until one meets the need.
    #[inline]
    fn try_each(
        &mut self,
        children: &[Child; 6],
        keys: &[Key; 6],
        mut order: Order,
        need: i32,
    ) -> Option<Bound> {
        // Once the first sowing has failed, all are likely to be needed, so threads split them.
        let (mut most, mut may_put_off) = (-1, [false; 6]);
        while let Some(pit) = order.next() {
            let (child, key) = (&children[pit], keys[pit]);
            let team = self.team.filter(|_| child.left >= Team::MIN_SEEDS);
            if may_put_off[pit] && team.is_some_and(|team| team.is_on(key)) {
                may_put_off[pit] = false;
                order.insert(pit, 1 - Order::LIMIT);
                continue;
            }
            let _claim = team.map(|team| team.claim(key));
            let share = child.share(self.prove(child.board, key, next_need(child, need))?);
            if share >= need {
                return Some(Bound { share, pit });
            } else if most < 0 {
                may_put_off = [true; 6];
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
