//! Move ordering. Any sowing that meets the need will do, so the aim is not the best one but the
//! one with the smallest proof. The weights were tuned on the bench's node counts.

use crate::search::{Child, Lookahead, Order, Packed, SEED};

/// Seeds stored now bring the endgame table nearer.
const PER_SEED_STORED: i32 = 60;
/// An extra turn leaves no replies to refute, and each filled pit means one more, now or later.
const EXTRA_TURN: i32 = 128;
const PER_FILLED_PIT: i32 = -8;
/// From this many seeds, a wrong first choice costs more than a look ahead does.
const LOOK_FROM: i32 = 30;
/// The same in Avalanche, where a look of the same depth stays within one turn.
const LOOK_SOONER_FROM: i32 = 22;
const DEEPEST_LOOK: i32 = 10;
/// The difference in the sides' needs from which the smaller need decides a proof's size.
const LOPSIDED: i32 = 8;
/// Where every sowing seems to miss by more than this, all will be searched, in whatever order.
const HOPELESS: i32 = -2 * SEED;

/// By how much the sower's margin would clear `need`, if the next mover's margin is `rest`.
#[inline]
fn slack(child: &Child, rest: i32, need: i32) -> i32 {
    SEED * (2 * (child.gain - need) + child.left + 1) + if child.again { rest } else { -rest }
}

#[inline]
fn simplicity(child: &Child) -> i32 {
    let (next, waiting) = (child.board.own.filled(), child.board.rival.filled());
    let turn = if child.again {
        EXTRA_TURN
    } else {
        PER_FILLED_PIT * waiting
    };
    PER_SEED_STORED * child.gain + PER_FILLED_PIT * next + turn
}

/// Falling short counts double.
#[inline]
fn priority(child: &Child, slack: i32) -> i32 {
    simplicity(child) + slack + slack.min(0)
}

/// Orders `pits` by the network alone. Also tells whether any of them might meet the need.
#[inline]
pub fn order_by_network<G: Packed>(
    children: &[Child; 6],
    pits: impl Iterator<Item = usize>,
    need: i32,
) -> (Order, bool) {
    let (mut order, mut hopeful) = (Order::default(), false);
    for pit in pits {
        let child = &children[pit];
        let slack = slack(child, G::NETWORK.judge(child.board), need);
        hopeful |= slack >= HOPELESS;
        order.insert(pit, priority(child, slack));
    }
    (order, hopeful)
}

/// How deep a [`order_by_lookahead`] is worth going, if at all: the larger the proof, the deeper. A proof
/// is small if few seeds are left, or if either side needs only a few of them.
#[inline]
pub fn look_depth<G: Packed>(seeds: i32, need: i32) -> Option<i32> {
    let size = seeds.min(2 * need.min(seeds + 1 - need) + LOPSIDED);
    let from = if G::LIFTS_ONCE {
        LOOK_FROM
    } else {
        LOOK_SOONER_FROM
    };
    (size >= from).then(|| (1 + (size - from) / 2).min(DEEPEST_LOOK))
}

/// Orders the same pits again, by a look ahead. Also tells how many nodes that took.
pub fn order_by_lookahead<G: Packed>(
    children: &[Child; 6],
    first_order: Order,
    depth: i32,
    need: i32,
) -> (Order, u64) {
    let mut lookahead = Lookahead::<G>::new(Some(G::NETWORK));
    let (mut order, mut best) = (Order::default(), -Lookahead::<G>::INFINITY);
    for pit in first_order {
        let child = &children[pit];
        // All that matters is whether this sowing beats the best so far.
        let bar = best - simplicity(child) - slack(child, 0, need);
        let (alpha, beta) = if child.again {
            (bar, Lookahead::<G>::INFINITY)
        } else {
            (-Lookahead::<G>::INFINITY, -bar)
        };
        let rest = lookahead.search(child.board, depth, alpha, beta);
        let priority = priority(child, slack(child, rest, need));
        best = best.max(priority);
        order.insert(pit, priority);
    }
    (order, lookahead.nodes())
}
