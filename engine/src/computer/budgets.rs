//! How hard each level works in each game that has a solver. `mancala-tools match` measures them.

use crate::Rules;

pub struct Budgets {
    /// How often, in a hundred sowings, Easy takes what it can see instead of moving at random.
    pub easy_greedy_percent: usize,
    pub medium_depth: i32,
    pub hard_nodes: u32,
    /// On a board of at most this many seeds, stores included, Master waits for its proof.
    pub always_proven: u8,
    /// With more than this in the pits, the time for a proof is better spent on looking ahead.
    pub seldom_proven: u8,
    /// Master's nodes for the outcome, on larger boards.
    pub outcome_nodes: u64,
    /// The look ahead that stands in for a proof.
    pub fallback_nodes: u32,
    /// Widening the margin stops once the whole move has taken this many.
    pub margin_nodes: u64,
    /// For a hint, or one question of a review.
    pub analysis_nodes: u64,
    /// The endgame table is built up to this many seeds, if it fits.
    pub endgame_seeds: i32,
}

const KALAH: Budgets = Budgets {
    easy_greedy_percent: 13,
    medium_depth: 5,
    hard_nodes: 50_000,
    always_proven: 48,
    seldom_proven: 52,
    outcome_nodes: 1_500_000,
    fallback_nodes: 1_000_000,
    margin_nodes: 900_000,
    analysis_nodes: 1_200_000,
    endgame_seeds: 16,
};

/// With no book, Master cannot wait for its proofs in the opening. Hard looks only a little way, as
/// it would otherwise keep nearly every win that a start gave it, and be no step below Master.
const BOOKLESS: Budgets = Budgets {
    medium_depth: 3,
    hard_nodes: 120,
    always_proven: 0,
    seldom_proven: 42,
    outcome_nodes: 800_000,
    fallback_nodes: 500_000,
    margin_nodes: 600_000,
    analysis_nodes: 800_000,
    endgame_seeds: 15,
    ..KALAH
};

impl Budgets {
    pub const fn of(rules: Rules) -> Self {
        match rules {
            Rules::Kalah => KALAH,
            Rules::Avalanche => Self {
                endgame_seeds: 11,
                ..BOOKLESS
            },
            Rules::Mangala => Self {
                easy_greedy_percent: 25,
                ..BOOKLESS
            },
            _ => BOOKLESS,
        }
    }
}
