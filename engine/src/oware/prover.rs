//! An exact search for what one side can force. Guesses only pick the pits that it tries.

use super::trail::Trail;
use super::{Board, Endgames, Judge, SEED};
use crate::search::Order;

/// No proof is longer than this.
const MAX_DEPTH: usize = 64;
/// In a proof of up to this many sowings, the claimant tries every pit.
const THOROUGH_DEPTH: usize = 10;
/// In a longer one, it skips those that are guessed to fall this far short.
const SLACK: i32 = 3 * SEED;

/// What is known of the game before the board to prove.
#[derive(Clone, Default)]
pub struct Past {
    /// The boards since the last capture, oldest first.
    pub boards: Vec<Board>,
    /// Whether those are all of them. If not, any board before the next capture may be a repetition.
    pub is_whole: bool,
    /// The sowings until the game is stopped for its length.
    pub sowings_left: usize,
}

/// That one side can force a final margin of at least `margin`.
#[derive(Clone, Copy)]
pub struct Claim {
    /// Whether that side is the mover.
    pub by_mover: bool,
    pub margin: i32,
}

/// The weaker of two compares less.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    /// Not shown, which does not make it false.
    #[default]
    Unproven,
    /// True after the boards on the trail, but a different past might undo it.
    OnThisTrail,
    AfterAnyPast,
}

/// A board in a proof.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Node {
    board: Board,
    claimant_moves: bool,
    /// Whether a capture led straight here, so that there is no past that could stand again.
    is_fresh: bool,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    node: Node,
    finding: Finding,
    depth: u8,
    pit: u8,
}

pub struct Prover<'a> {
    judge: Judge<'a>,
    past: &'a Past,
    root: Board,
    trail: Trail,
    /// For the present claim. It never holds [`Finding::OnThisTrail`].
    table: Vec<Entry>,
    margin: i32,
    thorough: bool,
    /// Whether some line was cut short, so that looking deeper could tell more.
    cut_short: bool,
    nodes: u64,
    limit: u64,
}

impl<'a> Prover<'a> {
    /// For `root`, where the game goes on, with a table of `1 << table_bits` entries.
    pub fn new(judge: Judge<'a>, past: &'a Past, root: Board, table_bits: u32) -> Self {
        Self {
            judge,
            past,
            root,
            trail: Trail::new(&past.boards),
            table: vec![Entry::default(); 1 << table_bits],
            margin: 0,
            thorough: true,
            cut_short: false,
            nodes: 0,
            limit: 0,
        }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Tries to prove `claim` in `budget` nodes, the shortest proofs first. A mover who claims may
    /// start with any of `pits`, and the answer is the one that does it.
    pub fn prove(&mut self, claim: Claim, pits: &[usize], budget: u64) -> Option<usize> {
        self.table.fill(Entry::default());
        (self.margin, self.limit) = (claim.margin, self.nodes + budget);
        let root = Node {
            board: self.root,
            claimant_moves: claim.by_mover,
            is_fresh: false,
        };
        let deepest = MAX_DEPTH.min(self.past.sowings_left);
        for depth in (1..=deepest).filter(|depth| *depth <= THOROUGH_DEPTH || depth % 4 == 0) {
            (self.thorough, self.cut_short) = (depth <= THOROUGH_DEPTH, false);
            self.trail.push(root.board);
            let mut holds = |&pit: &usize| self.follow(root, pit, depth - 1) > Finding::Unproven;
            let pit = if claim.by_mover {
                pits.iter().copied().find(holds)
            } else {
                root.board.legal_pits().all(|pit| holds(&pit)).then_some(0)
            };
            self.trail.pop();
            if pit.is_some() || !self.cut_short || self.nodes >= self.limit {
                return pit;
            }
        }
        None
    }

    /// Whether the claim holds after `pit`, with `depth` sowings more to show it.
    fn follow(&mut self, parent: Node, pit: usize, depth: usize) -> Finding {
        self.nodes += 1;
        let board = parent.board.sow(pit);
        let node = Node {
            board,
            claimant_moves: !parent.claimant_moves,
            is_fresh: board.seeds < parent.board.seeds,
        };
        let sign = if node.claimant_moves { 1 } else { -1 };
        let may_end_here = sign * board.banked() >= self.margin;
        let if_it_may_end = |finding| {
            if may_end_here {
                finding
            } else {
                Finding::Unproven
            }
        };
        if board.is_stuck()
            || board.has_majority()
            || board.seeds <= sign * board.lead - self.margin
        {
            return if_it_may_end(Finding::AfterAnyPast);
        }
        if self.trail.holds(board) {
            return if_it_may_end(Finding::OnThisTrail);
        }
        let may_repeat = !self.past.is_whole && board.seeds == self.root.seeds;
        if (may_repeat && !may_end_here) || sign * board.lead + board.seeds < self.margin {
            return Finding::Unproven;
        }
        match self.search(node, depth) {
            // After another past, this board could be the repetition that ends the game.
            Finding::AfterAnyPast if !node.is_fresh && !may_end_here => Finding::OnThisTrail,
            finding => finding,
        }
    }

    /// Whether the claim holds at `node`, given that the game goes on there.
    fn search(&mut self, node: Node, depth: usize) -> Finding {
        if depth == 0 || self.nodes >= self.limit {
            self.cut_short = true;
            return Finding::Unproven;
        }
        let slot = (node.board.hash() >> 32) as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.node == node);
        match known.map(|entry| (entry.finding, usize::from(entry.depth))) {
            // A longer proof might run past the limit on a game's length.
            Some((Finding::AfterAnyPast, needed)) if needed <= depth => {
                return Finding::AfterAnyPast;
            }
            Some((Finding::Unproven, tried)) if tried >= depth => {
                self.cut_short = true;
                return Finding::Unproven;
            }
            _ => {}
        }
        self.trail.push(node.board);
        let (mut finding, pit) = self.try_pits(node, known.map(|entry| entry.pit.into()), depth);
        self.trail.pop();
        if node.is_fresh && finding == Finding::OnThisTrail {
            finding = Finding::AfterAnyPast;
        }
        if finding != Finding::OnThisTrail {
            self.table[slot] = Entry {
                node,
                finding,
                depth: depth as u8,
                pit: pit as u8,
            };
        }
        finding
    }

    /// The claimant needs one pit that keeps the claim, and must answer all of the rival's.
    fn try_pits(&mut self, node: Node, first: Option<usize>, depth: usize) -> (Finding, usize) {
        let mut order = Order::default();
        for pit in node.board.legal_pits() {
            self.nodes += 1;
            let next = node.board.sow(pit);
            let score = if depth == 1 {
                0
            } else {
                -self.judge.guess(next)
            };
            let slack = if next.seeds > Endgames::SEEDS {
                SLACK
            } else {
                SEED
            };
            let hopeless = depth > 1 && score + slack < SEED * self.margin;
            if self.thorough || !node.claimant_moves || !hopeless {
                order.insert(
                    pit,
                    if first == Some(pit) {
                        Order::LIMIT - 1
                    } else {
                        score
                    },
                );
            }
        }
        let mut weakest = Finding::AfterAnyPast;
        for pit in order {
            let finding = self.follow(node, pit, depth - 1);
            if node.claimant_moves == (finding > Finding::Unproven) {
                return (finding, pit);
            }
            weakest = weakest.min(finding);
        }
        (
            if node.claimant_moves {
                Finding::Unproven
            } else {
                weakest
            },
            6,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Side;
    use crate::oware::Aim;

    #[test]
    fn a_proof_must_fit_before_the_limit_on_a_games_length() {
        // Only pit 6 wins within four sowings, and nothing wins sooner.
        let position = "1,2,1,0,0,1,20/1,0,0,0,1,0,21/s/oware".parse().unwrap();
        let judge = Judge {
            knowledge: None,
            aim: Aim::Margin,
        };
        let win = Claim {
            by_mover: true,
            margin: 1,
        };
        let winning_pit = |sowings_left| {
            let past = Past {
                boards: Vec::new(),
                is_whole: true,
                sowings_left,
            };
            let mut prover = Prover::new(judge, &past, Board::of(&position, Side::South), 8);
            prover.prove(win, &[0, 1, 2, 5], 10_000)
        };
        assert_eq!([3, 4].map(winning_pit), [None, Some(5)]);
    }
}
