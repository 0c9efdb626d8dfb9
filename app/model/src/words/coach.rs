//! What the coach says of one position. Every claim is either proven or called an estimate.

use mancala_engine::{Hint, Outcome, Pit, Position, Reason, Side, Value};
use mancala_words::{msg, t};

use super::join::sentences;
use crate::seating::Seating;

/// What sowing `pit` does.
pub fn why(seating: &Seating, position: &Position, pit: Pit) -> String {
    let (Some(side), Some(reason)) = (position.to_move(), Reason::of(position, pit)) else {
        return String::new();
    };
    let pit = seating.on_screen(side, pit);
    match reason {
        Reason::EndsGame { margin: 0 } => t!(why_ends_drawn, pit),
        Reason::EndsGame { margin } if margin > 0 => t!(why_ends_ahead, pit, margin),
        Reason::EndsGame { margin } => t!(why_ends_behind, pit, margin: margin.unsigned_abs()),
        Reason::OnlyMove => t!(why_only_move, pit),
        Reason::Captures { seeds } => t!(why_captures, pit, seeds),
        Reason::Chain { extra_turns } => t!(why_chain, pit, turns: extra_turns),
        Reason::ExtraTurn => t!(why_extra_turn, pit),
        Reason::Saves { seeds } => t!(why_saves, pit, seeds),
        Reason::SetsTrap { seeds } => t!(why_sets_trap, pit, seeds),
        Reason::Banks { seeds } => t!(why_banks, pit, seeds),
        Reason::Hoards => t!(why_hoards, pit),
        _ => t!(why_best_found, pit),
    }
}

pub fn hint(seating: &Seating, position: &Position, hint: &Hint) -> String {
    let claim = match (hint.value.outcome_is_proven(), hint.value.outcome()) {
        (true, Outcome::Win) => msg!(hint_wins),
        (true, Outcome::Draw) => msg!(hint_draws),
        (true, Outcome::Loss) if hint.value.margin_is_proven() => msg!(hint_loses_least),
        _ => msg!(hint_estimate),
    };
    sentences(&[why(seating, position, hint.pit), claim.text()])
}

/// The least by which the winner wins, for a value whose outcome is proven.
pub(super) fn proven_margin(value: Value) -> u8 {
    let (least, most) = (value.least().unsigned_abs(), value.most().unsigned_abs());
    least.min(most)
}

/// Where a game is heading. `value` is `side`'s.
pub fn outlook(seating: &Seating, side: Side, value: Value) -> String {
    let is_proven = value.outcome_is_proven();
    let who = match value.outcome() {
        Outcome::Draw if is_proven => return t!(outlook_draws),
        Outcome::Draw => return t!(outlook_about_even),
        Outcome::Win => seating.names[side].clone(),
        Outcome::Loss => seating.names[side.rival()].clone(),
    };
    if value.margin_is_proven() {
        t!(outlook_wins_by, who, margin: proven_margin(value))
    } else if is_proven {
        t!(outlook_wins_by_at_least, who, margin: proven_margin(value))
    } else {
        t!(outlook_wins_by_about, who, margin: value.margin().unsigned_abs())
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::Computer;

    use super::*;
    use crate::words::review::margin;

    #[test]
    fn what_is_not_proven_is_called_an_estimate() {
        let (seating, position) = (Seating::neutral(Side::South), "6".parse().unwrap());
        let advice = Computer::new().hint(&position).unwrap();
        assert!(hint(&seating, &position, &advice).ends_with("is an estimate."));
        assert!(outlook(&seating, Side::South, advice.value).starts_with("Estimate: "));
        assert!(margin(advice.value).starts_with('≈'));
    }
}
