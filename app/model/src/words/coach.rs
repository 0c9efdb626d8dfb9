//! What the coach says of one position. Every claim is either proven or called an estimate.

use mancala_engine::{
    Difficulty, Hint, Outcome, Pit, Position, Puzzle, Reason, Side, Theme, Value, Verdict,
};
use mancala_words::{msg, t};

use super::join::{facts, sentences};
use super::play;
use crate::coach::{Attempt, Drill};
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

pub fn drill_headline(seating: &Seating, drill: &Drill) -> String {
    match drill.attempt() {
        Attempt::Open => play::turn(seating, drill.side()),
        Attempt::Checking { .. } => t!(drill_checking),
        Attempt::Right(..) => t!(drill_right),
        Attempt::Wrong(_) => t!(drill_wrong),
    }
}

/// What a judged try deserves. `praise` is what is known of the drill's own answer.
pub fn drill_verdict(seating: &Seating, drill: &Drill, praise: &str) -> Option<String> {
    let outlook = |value| outlook(seating, drill.side(), value);
    Some(sentences(&match drill.attempt() {
        Attempt::Open | Attempt::Checking { .. } => return None,
        Attempt::Right(pit, value) => [
            why(seating, &drill.position(), pit),
            value.map_or(praise.into(), outlook),
        ],
        Attempt::Wrong(value) => [t!(drill_slipped), outlook(value)],
    }))
}

pub fn retry_task(seating: &Seating, mistake: &Verdict) -> String {
    let played = t!(
        retry_played,
        who: seating.names[mistake.side],
        pit: seating.on_screen(mistake.side, mistake.pit),
        move_number: mistake.ply + 1,
    );
    let goal = match mistake.before.outcome() {
        Outcome::Win => t!(retry_find_win),
        _ => t!(retry_find_draw),
    };
    let caveat = (!mistake.is_proven()).then(|| t!(retry_estimate));
    sentences(&[played, goal, caveat.unwrap_or_default()])
}

pub fn theme(theme: Theme) -> String {
    let name = match theme {
        Theme::Chain => msg!(puzzle_chain),
        Theme::Capture => msg!(puzzle_capture),
        Theme::Defence => msg!(puzzle_defence),
        Theme::Endgame => msg!(puzzle_endgame),
    };
    name.text()
}

pub fn difficulty(difficulty: Difficulty) -> String {
    let name = match difficulty {
        Difficulty::Easy => msg!(puzzle_easy),
        Difficulty::Medium => msg!(puzzle_medium),
        Difficulty::Hard => msg!(puzzle_hard),
    };
    name.text()
}

pub fn puzzle_kind(puzzle: &Puzzle) -> String {
    facts(&[theme(puzzle.theme), difficulty(puzzle.difficulty)])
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
