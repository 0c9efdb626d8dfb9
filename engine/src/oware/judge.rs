//! Scores for boards, without a search.

use super::{Board, Endgames, Network, SEED};

/// For [`Aim::Win`]: a game that has been won, and one that the endgame table expects to be.
pub const WON: i32 = 400 * SEED;
const AS_GOOD_AS_WON: i32 = 16 * SEED;
/// What each sowing before the end takes off a win. No liking for a pit outweighs it.
pub const DELAY: i32 = SEED / 2;

/// What a score measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The margin, with much added for a win that is sure.
    Win,
    /// The final margin.
    Margin,
    /// The margin if play went on past a majority. It has the same sign, and the stores have no say
    /// in how the rest is shared, so this is what the network learns.
    Seeds,
}

/// All that the computer knows about Oware beyond its rules.
pub struct Knowledge {
    /// For boards with many seeds in play.
    pub network: Network,
    /// For boards with few.
    pub endgames: Endgames,
}

impl Knowledge {
    /// The trained network, and a newly built table.
    pub fn build() -> Self {
        Self {
            network: Network::trained(),
            endgames: Endgames::build(),
        }
    }
}

/// Scores boards for their mover.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    /// With none, only the stores count.
    pub knowledge: Option<&'a Knowledge>,
    /// What the scores measure.
    pub aim: Aim,
}

impl Judge<'_> {
    /// Whether the board itself shows that the game is over.
    #[inline]
    pub(super) fn is_over(self, board: Board) -> bool {
        board.is_stuck() || (board.has_majority() && self.aim != Aim::Seeds)
    }

    /// For a game that ends at `board`, `ply` sowings from now. A quicker win is a better one.
    #[inline]
    pub(super) fn ended(self, board: Board, ply: i32) -> i32 {
        let margin = board.banked();
        match self.aim {
            Aim::Win => margin.signum() * (WON - DELAY * ply),
            Aim::Margin | Aim::Seeds => SEED * margin,
        }
    }

    /// For a game that goes on.
    #[inline]
    pub(super) fn guess(self, board: Board) -> i32 {
        let Some(knowledge) = self.knowledge else {
            return SEED * board.lead;
        };
        if board.seeds > Endgames::SEEDS {
            return SEED * board.lead + knowledge.network.judge(board);
        }
        let margin = knowledge.endgames.margin(board);
        // A margin of 1 is half a seed of an even split, which the rules may give to either side.
        let sure = self.aim == Aim::Win && margin.abs() > 1;
        SEED * margin + i32::from(sure) * margin.signum() * (AS_GOOD_AS_WON - board.seeds)
    }
}
