//! Alpha-beta to a fixed depth: how the lower levels play, and where estimates come from.

use std::marker::PhantomData;

use super::{Board, Child, Network, Order, Packed, SEED};
use crate::Pit;

/// Pits within this much of the best are rated equal to it.
const TOLERANCE: i32 = SEED / 2;
/// Deeper than this, any budget has run out or every line has ended.
const MAX_DEPTH: i32 = 64;

/// The best that a look ahead found.
#[derive(Clone, Debug)]
pub struct Rating {
    /// The mover's margin over the seeds in the pits, in sixteenths.
    pub score: i32,
    /// The pits that it rates equal, the very best first.
    pub pits: Vec<Pit>,
}

/// A search that estimates a board's worth, and counts the nodes that it takes.
pub struct Lookahead<'a, G> {
    /// With none, only the stores count.
    network: Option<&'a Network>,
    nodes: u64,
    budget: u64,
    /// Whether some line was cut short, so that looking deeper could tell more.
    cut_short: bool,
    game: PhantomData<G>,
}

impl<'a, G: Packed> Lookahead<'a, G> {
    /// Beyond any score.
    pub const INFINITY: i32 = 1 << 14;

    /// A search with no budget. With no `network`, only the stores count.
    pub const fn new(network: Option<&'a Network>) -> Self {
        Self {
            network,
            nodes: 0,
            budget: u64::MAX,
            cut_short: false,
            game: PhantomData,
        }
    }

    /// The nodes searched so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Looks ever deeper with the network, until `nodes` are spent.
    pub fn deepen(board: Board, nodes: u32) -> Rating {
        let mut lookahead = Self::new(Some(G::NETWORK));
        let mut rating = lookahead.rate(board, 1);
        lookahead.budget = nodes.into();
        for depth in 2..MAX_DEPTH {
            if !std::mem::take(&mut lookahead.cut_short) {
                break;
            }
            let deeper = lookahead.rate(board, depth);
            if lookahead.nodes > lookahead.budget {
                break;
            }
            rating = deeper;
        }
        rating
    }

    /// Looks `depth` sowings ahead, and on to the end of a turn that is then under way. Avalanche's
    /// turns are too long for that.
    pub fn rate(&mut self, board: Board, depth: i32) -> Rating {
        let (mut best, mut scores) = (-Self::INFINITY, [-Self::INFINITY; 6]);
        let (children, _, order) = self.expand(board);
        for pit in order {
            let window = (best - TOLERANCE - 1, Self::INFINITY);
            scores[pit] = self.follow(board, &children[pit], depth - 1, window);
            best = best.max(scores[pit]);
        }
        let mut order = Order::default();
        for pit in board.legal_pits() {
            if scores[pit] >= best - TOLERANCE {
                order.insert(pit, scores[pit]);
            }
        }
        Rating {
            score: best,
            pits: order.map(|pit| Pit::ALL[pit]).collect(),
        }
    }

    /// Each sowing's result and its score without a search, by pit, and the order to try them in.
    #[inline]
    fn expand(&self, board: Board) -> ([Child; 6], [i32; 6], Order) {
        let (mut children, mut static_scores, mut order) =
            <([Child; 6], [i32; 6], Order)>::default();
        for pit in board.legal_pits() {
            let child = G::sow(board, pit);
            let network = self.network.filter(|_| child.left > 0);
            let rest = network.map_or(0, |network| network.judge(child.board));
            static_scores[pit] =
                SEED * child.swing(board.seeds()) + if child.again { rest } else { -rest };
            children[pit] = child;
            order.insert(pit, static_scores[pit] + SEED * i32::from(child.again));
        }
        (children, static_scores, order)
    }

    /// A sowing's score for the sower.
    fn follow(&mut self, board: Board, child: &Child, depth: i32, window: (i32, i32)) -> i32 {
        let swing = SEED * child.swing(board.seeds());
        let (alpha, beta) = (window.0 - swing, window.1 - swing);
        if child.left == 0 {
            swing
        } else if child.again && (G::LIFTS_ONCE || depth > 0) {
            swing + self.search(child.board, depth.max(1), alpha, beta)
        } else if depth > 0 {
            swing - self.search(child.board, depth, -beta, -alpha)
        } else {
            self.cut_short = true;
            let rest = self.network.map_or(0, |network| network.judge(child.board));
            swing + if child.again { rest } else { -rest }
        }
    }

    /// The mover's score, fail-soft. Once the nodes have run out, the score means nothing.
    pub fn search(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        if self.nodes > self.budget {
            return 0;
        }
        let (children, static_scores, order) = self.expand(board);
        let mut best = -Self::INFINITY;
        for (tried, pit) in order.enumerate() {
            let (child, alpha) = (&children[pit], alpha.max(best));
            let score = if depth == 1 && !(child.again && G::LIFTS_ONCE) {
                self.cut_short |= child.left > 0;
                static_scores[pit]
            } else {
                // Late-move reduction: a pit that the network dislikes must first pass a shorter look.
                let reduce =
                    self.network.is_some() && tried > 0 && depth > 3 && static_scores[pit] < alpha;
                let short =
                    reduce.then(|| self.follow(board, child, depth - 3, (alpha, alpha + 1)));
                short
                    .filter(|&score| score <= alpha)
                    .unwrap_or_else(|| self.follow(board, child, depth - 1, (alpha, beta)))
            };
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        best
    }
}
