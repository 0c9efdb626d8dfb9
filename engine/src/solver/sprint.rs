//! A short cut for Avalanche, where one turn usually stores the few seeds that a mover needs.
//! Looking for that turn takes no table and no network, so its nodes are far cheaper than a proof's.

use super::endgames::Endgames;
use crate::search::{Board, Packed};

/// A larger need is missed too often for the look to pay.
pub const MAX_NEED: i32 = 5;

/// A share of at least `need` that the mover is sure of by this turn alone, if there is one.
pub fn sprint<G: Packed>(
    endgames: &Endgames,
    board: Board,
    need: i32,
    nodes: &mut u64,
) -> Option<i32> {
    *nodes += 1;
    board.legal_pits().find_map(|pit| {
        let child = G::sow(board, pit);
        let share = if child.gain >= need || child.left == 0 {
            child.gain
        } else if child.left <= endgames.seeds() {
            child.share((*endgames.share(child.board)).into())
        } else if child.again {
            child.gain + sprint::<G>(endgames, child.board, need - child.gain, nodes)?
        } else {
            return None;
        };
        (share >= need).then_some(share)
    })
}
