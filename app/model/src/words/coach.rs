//! What the coach says of one position. Whoever shows it points at the pit, and marks what is proven.

use mancala_engine::{Hint, Outcome, Pit, Position, Reason, Side, Value};
use mancala_words::{msg, t};

use super::join::sentences;
use crate::seating::Seating;

/// What playing `pit` does, in words that suit either player.
pub fn why(position: &Position, pit: Pit) -> String {
    Reason::of(position, pit).map(reason).unwrap_or_default()
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::EndsGame { margin: 0 } => t!(why_ends_drawn),
        Reason::EndsGame { margin } if margin > 0 => t!(why_ends_ahead, margin),
        Reason::EndsGame { margin } => t!(why_ends_behind, margin: margin.unsigned_abs()),
        Reason::OnlyMove => t!(why_only_move),
        Reason::Captures { seeds } => t!(why_captures, seeds),
        Reason::Chain { extra_turns } => t!(why_chain, turns: extra_turns),
        Reason::ExtraTurn => t!(why_extra_turn),
        Reason::Saves { seeds } => t!(why_saves, seeds),
        Reason::SetsTrap { seeds } => t!(why_sets_trap, seeds),
        Reason::Banks { seeds } => t!(why_banks, seeds),
        Reason::Hoards => t!(why_hoards),
        _ => t!(why_best_found),
    }
}

/// A reason and a claim. The claim is proven just when the outcome of `hint.value` is.
pub fn hint(position: &Position, hint: &Hint) -> String {
    let (why, value) = (why(position, hint.pit), hint.value);
    let claim = match value.outcome() {
        _ if matches!(hint.reason, Reason::OnlyMove) => return why,
        _ if !value.outcome_is_proven() => msg!(hint_estimate),
        _ if matches!(hint.reason, Reason::EndsGame { .. }) => return why,
        Outcome::Win => msg!(hint_wins),
        Outcome::Draw => msg!(hint_draws),
        Outcome::Loss if value.margin_is_proven() => msg!(hint_loses_least),
        Outcome::Loss => msg!(hint_behind),
    };
    sentences(&[why, claim.text()])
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
    if is_proven {
        t!(outlook_can_win, who)
    } else {
        t!(outlook_seems_ahead, who)
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::Computer;
    use mancala_words::Person;

    use super::*;

    fn advice(position: &str) -> (String, String) {
        let seating = Seating::you_against(Side::South, Person::Computer);
        let position: Position = position.parse().unwrap();
        let found = Computer::new().hint(&position).unwrap();
        (
            hint(&position, &found),
            outlook(&seating, position.to_move().unwrap(), found.value),
        )
    }

    #[test]
    fn a_proof_is_said_plainly_and_names_no_pit() {
        let (hint, outlook) = advice("3,2,0,1,0,0,17/0,0,0,0,2,1,22/n");
        assert_eq!(
            hint,
            "This pit starts 2 extra turns in a row. It can win the game."
        );
        assert_eq!(outlook, "Now the computer can win.");
    }

    #[test]
    fn an_estimate_is_worded_as_one() {
        let (hint, outlook) = advice("6");
        assert!(hint.ends_with(" It looks best."), "{hint}");
        assert_eq!(outlook, "You seem to be ahead.");
    }

    #[test]
    fn the_longest_hint_fits_two_lines_of_a_small_phone() {
        let seeds = 40;
        let reasons = [
            Reason::EndsGame { margin: -40 },
            Reason::Captures { seeds },
            Reason::Chain { extra_turns: 17 },
            Reason::ExtraTurn,
            Reason::Saves { seeds },
            Reason::SetsTrap { seeds },
            Reason::Banks { seeds: 3 },
            Reason::Hoards,
        ];
        let claims = [
            t!(hint_wins),
            t!(hint_draws),
            t!(hint_loses_least),
            t!(hint_behind),
            t!(hint_estimate),
        ];
        for why in reasons.map(reason) {
            for claim in &claims {
                let hint = sentences(&[why.clone(), claim.clone()]);
                assert!(hint.chars().count() <= 70, "{hint}");
            }
        }
    }
}
