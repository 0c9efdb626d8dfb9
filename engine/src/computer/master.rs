//! Master: keep the outcome, then win by as much as it can, or make a loss as hard to force as it can.

use super::lower_levels;
use crate::search::{Board, Lookahead};
use crate::{Goal, Outcome, Pit, Position, Proof, Side, Solver};

/// On a board of at most this many seeds, stores included, Master waits for its proof.
const ALWAYS_PROVEN: u8 = 48;
/// With more than this in the pits, the time for a proof is better spent on looking ahead.
const SELDOM_PROVEN: u8 = 52;

/// The look ahead that guides a proof, and the one that stands in for it.
pub const GUIDE_NODES: u32 = 30_000;
const FALLBACK_NODES: u32 = 1_000_000;
/// For the outcome, on larger boards.
const OUTCOME_NODES: u64 = 1_500_000;
/// Widening the margin stops once the whole move has taken this many.
const MARGIN_NODES: u64 = 900_000;
/// For each of the rival's replies, when losing.
const REPLY_NODES: u64 = 10_000;

pub fn always_proves(position: &Position) -> bool {
    position.seeds_in_pits() + position.store(Side::South) + position.store(Side::North)
        <= ALWAYS_PROVEN
}

/// Master's pit. It keeps the outcome if, afterwards, `proof` has proven the outcome.
pub fn masters_pit(solver: &mut Solver, proof: &mut Proof) -> Pit {
    let (position, start) = (proof.position, solver.nodes());
    let budget = match position.seeds_in_pits() {
        _ if always_proves(&position) => u64::MAX,
        ..=SELDOM_PROVEN => OUTCOME_NODES,
        _ => OUTCOME_NODES / 8,
    };
    solver.prove(proof, Goal::Outcome, budget);
    if !proof.value.outcome_is_proven() {
        if proof.value.least() >= 0 {
            return proof.pit;
        }
        let rating = Lookahead::deepen(Board::of(&position, proof.side), FALLBACK_NODES);
        return rating.pits.first().copied().unwrap_or(proof.pit);
    }
    let spent = solver.nodes() - start;
    solver.prove(proof, Goal::Margin, MARGIN_NODES.saturating_sub(spent));
    if proof.value.outcome() != Outcome::Loss {
        return proof.pit;
    }
    let hardest = position.legal_pits().max_by_key(|&pit| {
        let error_odds = error_odds(solver, &position, pit, proof.side);
        (error_odds, pit == proof.pit)
    });
    hardest.unwrap_or(proof.pit)
}

/// How hard `pit` is to answer: the rival's odds of letting the win slip with their next sowing,
/// in 60ths. Half comes from the pits that look best to Medium, and half from all of them.
fn error_odds(solver: &mut Solver, position: &Position, pit: Pit, side: Side) -> Option<usize> {
    let mut position = position.after(pit).ok()?;
    while position.to_move() == Some(side) {
        position = position.after(Proof::new(&position)?.pit).ok()?;
    }
    let mut is_error = [false; 6];
    for reply in position.legal_pits() {
        let after = position.after(reply).ok()?;
        let margin = Proof::new(&after).map_or(after.margin(side), |mut proof| {
            solver.prove(&mut proof, Goal::Outcome, REPLY_NODES);
            proof.value.seen_by(proof.side, side).margin()
        });
        is_error[reply.index()] = margin >= 0;
    }
    let odds = |pits: Vec<Pit>| {
        let errors = pits.iter().filter(|pit| is_error[pit.index()]).count();
        (60 * errors).checked_div(pits.len()).unwrap_or(0)
    };
    let mediums_pits = lower_levels::medium(Board::of(&position, side.rival()));
    Some((odds(mediums_pits) + odds(position.legal_pits().collect())) / 2)
}
