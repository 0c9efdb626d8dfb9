//! Master: keep the outcome, then win by as much as it can, or make a loss as hard to force as it can.

use super::budgets::Budgets;
use super::lower_levels;
use crate::search::{Board, Lookahead, Packed};
use crate::{Goal, Outcome, Pit, Position, Proof, Side, Solver};

/// The look ahead that guides a proof.
pub const GUIDE_NODES: u32 = 30_000;
/// For each of the rival's replies, when losing.
const REPLY_NODES: u64 = 10_000;

/// Master's pit. It keeps the outcome if, afterwards, `proof` has proven the outcome.
pub fn masters_pit<G: Packed>(solver: &mut Solver, proof: &mut Proof) -> Pit {
    let (position, start, budgets) = (proof.position, solver.nodes(), Budgets::of(G::RULES));
    let in_pits = position.seeds_in_pits();
    let in_all = in_pits + position.store(Side::South) + position.store(Side::North);
    let budget = if in_all <= budgets.always_proven {
        u64::MAX
    } else if in_pits <= budgets.seldom_proven {
        budgets.outcome_nodes
    } else {
        budgets.outcome_nodes / 8
    };
    solver.prove_as::<G>(proof, Goal::Outcome, budget);
    if !proof.value.outcome_is_proven() {
        if proof.value.least() >= 0 {
            return proof.pit;
        }
        let rating =
            Lookahead::<G>::deepen(Board::of(&position, proof.side), budgets.fallback_nodes);
        return rating.pits.first().copied().unwrap_or(proof.pit);
    }
    let spent = solver.nodes() - start;
    solver.prove_as::<G>(
        proof,
        Goal::Margin,
        budgets.margin_nodes.saturating_sub(spent),
    );
    if proof.value.outcome() != Outcome::Loss {
        return proof.pit;
    }
    let hardest = position.legal_pits().max_by_key(|&pit| {
        let error_odds = error_odds::<G>(solver, &position, pit, proof.side);
        (error_odds, pit == proof.pit)
    });
    hardest.unwrap_or(proof.pit)
}

/// How hard `pit` is to answer: the rival's odds of letting the win slip with their next sowing,
/// in 60ths. Half comes from the pits that look best to Medium, and half from all of them.
fn error_odds<G: Packed>(
    solver: &mut Solver,
    position: &Position,
    pit: Pit,
    side: Side,
) -> Option<usize> {
    let mut position = position.after(pit).ok()?;
    while position.to_move() == Some(side) {
        position = position.after(Proof::new_as::<G>(&position)?.pit).ok()?;
    }
    let mut is_error = [false; 6];
    for reply in position.legal_pits() {
        let after = position.after(reply).ok()?;
        let margin = Proof::new_as::<G>(&after).map_or(after.margin(side), |mut proof| {
            solver.prove_as::<G>(&mut proof, Goal::Outcome, REPLY_NODES);
            proof.value.seen_by(proof.side, side).margin()
        });
        is_error[reply.index()] = margin >= 0;
    }
    let odds = |pits: Vec<Pit>| {
        let errors = pits.iter().filter(|pit| is_error[pit.index()]).count();
        (60 * errors).checked_div(pits.len()).unwrap_or(0)
    };
    let mediums_pits = lower_levels::medium::<G>(Board::of(&position, side.rival()));
    Some((odds(mediums_pits) + odds(position.legal_pits().collect())) / 2)
}
