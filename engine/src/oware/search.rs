//! Alpha-beta, ever deeper: how the levels play, and where estimates come from. It skips what looks
//! hopeless, so it proves nothing.

use super::judge::{DELAY, WON};
use super::table::Table;
use super::trail::Trail;
use super::{Board, Endgames, Judge, SEED};
use crate::search::Order;

const INFINITY: i32 = 2 * WON;
/// No line is followed further than this.
const MAX_PLY: i32 = 120;
/// How many nodes pass between two questions to [`Limits::is_spent`].
const POLL: u64 = 256;

/// With more depth than this left, no sowing is given up unsearched.
const FUTILE_DEPTH: i32 = 6;

/// When a search stops.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The most sowings to look ahead.
    pub depth: i32,
    /// The table has `1 << table_bits` entries of 8 bytes.
    pub table_bits: u32,
    /// Whether to stop, given the nodes so far. A node is a sowing that was made and scored.
    pub is_spent: &'a dyn Fn(u64) -> bool,
}

/// The best that a search found.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// The index of a legal pit.
    pub pit: usize,
    /// For the mover.
    pub score: i32,
}

impl Rating {
    /// Whether the search saw the game won or lost, under [`Aim::Win`](super::Aim::Win).
    pub(super) const fn is_decisive(self) -> bool {
        self.score.abs() > WON / 2
    }
}

/// What a sowing leads to.
#[derive(Clone, Copy, Default)]
struct Child {
    board: Board,
    /// For the sower, without a search.
    score: i32,
    /// Whether a search would add nothing.
    settled: bool,
}

/// How much less deeply to look at a pit that is not the first, and seems `shortfall` too poor.
#[inline(always)]
fn reduction(depth: i32, shortfall: i32, on_best_line: bool) -> i32 {
    let sixteenths =
        16 + 2 * depth + shortfall.clamp(0, 6 * SEED) / 3 - 6 * i32::from(on_best_line);
    (sixteenths / 16).min(depth - 1)
}

/// One search, of one board.
pub struct Search<'a> {
    judge: Judge<'a>,
    limits: Limits<'a>,
    table: Table,
    trail: Trail,
    /// With no more seeds than this in play, a board is left to the endgame table.
    settled_seeds: i32,
    ply: i32,
    nodes: u64,
    next_poll: u64,
    stopped: bool,
}

impl<'a> Search<'a> {
    /// Rates `board`, where the game goes on, after the boards of `past`. Each pit's `liking` is
    /// added to its score, so that games differ.
    pub fn rate(
        judge: Judge<'a>,
        limits: Limits<'a>,
        past: &[Board],
        board: Board,
        liking: [i32; 6],
    ) -> Rating {
        // Close to the table, the search can see the repetitions that the table cannot.
        let far = judge.knowledge.is_some() && board.seeds > Endgames::SEEDS + 2;
        let mut search = Self {
            judge,
            limits,
            table: Table::new(limits.table_bits),
            trail: Trail::new(past),
            settled_seeds: if far { Endgames::SEEDS } else { 0 },
            ply: 0,
            nodes: 0,
            next_poll: 0,
            stopped: false,
        };
        search.trail.push(board);
        search.deepen(board, liking)
    }

    fn deepen(&mut self, board: Board, liking: [i32; 6]) -> Rating {
        let (mut children, mut scores) = ([Child::default(); 6], [0; 6]);
        for pit in board.legal_pits() {
            children[pit] = self.child(board, pit);
            scores[pit] = children[pit].score + liking[pit];
        }
        let pit = board
            .legal_pits()
            .max_by_key(|&pit| scores[pit])
            .unwrap_or(0);
        let mut rating = Rating {
            pit,
            score: children[pit].score,
        };
        for depth in 2..=self.limits.depth.min(MAX_PLY) {
            let mut order = Order::default();
            for pit in board.legal_pits() {
                order.insert(
                    pit,
                    if pit == rating.pit {
                        INFINITY
                    } else {
                        scores[pit]
                    },
                );
            }
            let mut best = -INFINITY;
            for (tried, pit) in order.enumerate() {
                let (child, alpha) = (&children[pit], best - liking[pit]);
                let score = if tried == 0 {
                    self.follow_near(child, depth - 1, rating.score)
                } else {
                    self.challenge(child, depth - 1, 0, (alpha, INFINITY))
                };
                if self.stopped {
                    return rating;
                }
                scores[pit] = score + liking[pit];
                if scores[pit] > best {
                    (best, rating) = (scores[pit], Rating { pit, score });
                }
            }
            // The end is in sight, with depth to spare for the lines that were cut short.
            if 2 * (WON - rating.score.abs()) / DELAY + 4 < depth {
                break;
            }
        }
        rating
    }

    #[inline(always)]
    fn child(&mut self, board: Board, pit: usize) -> Child {
        self.nodes += 1;
        let board = board.sow(pit);
        let over = self.judge.is_over(board) || self.trail.holds(board);
        Child {
            board,
            score: -if over {
                self.judge.ended(board, self.ply)
            } else {
                self.judge.guess(board)
            },
            settled: over || board.seeds <= self.settled_seeds,
        }
    }

    /// A sowing's score for the sower, fail-soft.
    #[inline(always)]
    fn follow(&mut self, child: &Child, depth: i32, (alpha, beta): (i32, i32)) -> i32 {
        // A sowing that is poor enough will not recover in the little depth that is left.
        let hopeless = depth <= FUTILE_DEPTH
            && child.score + SEED * 3 / 4 + SEED / 2 * depth <= alpha
            && alpha < WON / 2;
        if child.settled || depth <= 0 || hopeless || self.ply >= MAX_PLY {
            return child.score;
        }
        self.trail.push(child.board);
        self.ply += 1;
        let score = -self.search(child.board, depth, -beta, -alpha);
        self.ply -= 1;
        self.trail.pop();
        score
    }

    /// As [`Self::follow`] with no bounds, but quicker if the score is close to `guess`.
    fn follow_near(&mut self, child: &Child, depth: i32, guess: i32) -> i32 {
        let (mut alpha, mut beta) = (guess - SEED / 2, guess + SEED / 2);
        if depth < 5 {
            (alpha, beta) = (-INFINITY, INFINITY);
        }
        loop {
            let (score, width) = (self.follow(child, depth, (alpha, beta)), beta - alpha);
            if self.stopped || (alpha < score && score < beta) {
                return score;
            }
            alpha = alpha.min(score - width).max(-INFINITY);
            beta = beta.max(score + width).min(INFINITY);
        }
    }

    /// As [`Self::follow`], for a pit that must first show in a shorter look that it beats the best.
    #[inline(always)]
    fn challenge(&mut self, child: &Child, depth: i32, cut: i32, (alpha, beta): (i32, i32)) -> i32 {
        let mut score = self.follow(child, depth - cut, (alpha, alpha + 1));
        if score > alpha && cut > 0 {
            score = self.follow(child, depth, (alpha, alpha + 1));
        }
        if score > alpha && score < beta {
            score = self.follow(child, depth, (alpha, beta));
        }
        score
    }

    /// The mover's score, fail-soft. Once the search has stopped, the score means nothing.
    fn search(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> i32 {
        if self.nodes >= self.next_poll && !self.stopped {
            self.next_poll = self.nodes + POLL;
            self.stopped = (self.limits.is_spent)(self.nodes);
        }
        if self.stopped {
            return 0;
        }
        if depth == 1 {
            return self.glance(board, beta);
        }
        let mut first = None;
        if let Some(entry) = self.table.get(board) {
            let (least, most) = (entry.least.into(), entry.most.into());
            if i32::from(entry.depth) >= depth && beta == alpha + 1 {
                if least >= beta {
                    return least;
                } else if most <= alpha {
                    return most;
                }
            }
            first = board.legal_pits().find(|&pit| pit == entry.pit.into());
        }
        let (best, pit) = self.try_pits(board, first, depth, (alpha, beta));
        let least = if best > alpha { best } else { -INFINITY };
        let most = if best < beta { best } else { INFINITY };
        self.table.put(board, (least, most), depth, pit);
        best
    }

    /// A search of one sowing.
    fn glance(&mut self, board: Board, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for pit in board.legal_pits() {
            best = best.max(self.child(board, pit).score);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The best score and its pit. `first` often ends the search before the others are even sown.
    #[inline(always)]
    fn try_pits(
        &mut self,
        board: Board,
        first: Option<usize>,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> (i32, usize) {
        let depth = depth - i32::from(!board.is_forced());
        let (mut best, mut best_pit) = (-INFINITY, 0);
        if let Some(pit) = first {
            let child = self.child(board, pit);
            (best, best_pit) = (self.follow(&child, depth, (alpha, beta)), pit);
            if best >= beta {
                return (best, pit);
            }
        }
        let (mut children, mut order) = ([Child::default(); 6], Order::default());
        for pit in board.legal_pits().filter(|&pit| Some(pit) != first) {
            children[pit] = self.child(board, pit);
            order.insert(pit, children[pit].score);
        }
        for (tried, pit) in (i32::from(first.is_some())..).zip(order) {
            let (child, alpha) = (&children[pit], alpha.max(best));
            let score = if tried == 0 {
                self.follow(child, depth, (alpha, beta))
            } else {
                let cut = reduction(depth, alpha - child.score, beta > alpha + 1);
                self.challenge(child, depth, cut, (alpha, beta))
            };
            if score > best {
                best = score;
                if score > alpha || tried == 0 {
                    best_pit = pit;
                }
                if best >= beta {
                    break;
                }
            }
        }
        (best, best_pit)
    }
}
