//! What the coach says. Every claim is either proven or called an estimate.

use mancala_engine::{
    Difficulty, Grade, Hint, Outcome, Pit, Position, Reason, Review, Side, Theme, Value, Verdict,
};

use super::play::{self, name, seeds, then_does};
use crate::seating::Seating;

/// What sowing `pit` does, as the end of a sentence that begins "Pit 3".
fn reason(reason: Reason) -> String {
    match reason {
        Reason::EndsGame { margin: 0 } => "ends the game in a draw".into(),
        Reason::EndsGame { margin } if margin > 0 => format!("ends the game {margin} ahead"),
        Reason::EndsGame { margin } => {
            format!("ends the game only {} behind", margin.unsigned_abs())
        }
        Reason::OnlyMove => "is the only move".into(),
        Reason::Captures { seeds: taken } => format!("captures {}", seeds(taken)),
        Reason::Chain { extra_turns } => {
            format!("ends in your store, and you can go again {extra_turns} times")
        }
        Reason::ExtraTurn => "ends in your store, so you go again".into(),
        Reason::Saves { seeds: saved } => format!("saves {} from capture", seeds(saved)),
        Reason::SetsTrap { seeds: taken } => {
            format!("sets a trap that could capture {}", seeds(taken))
        }
        Reason::Banks { seeds: banked } => format!("puts {} in your store", seeds(banked)),
        Reason::Hoards => "keeps all its seeds on your side".into(),
        _ => "is the best that was found".into(),
    }
}

/// `Pit 3 captures 5 seeds.`
pub fn why(seating: &Seating, position: &Position, pit: Pit) -> String {
    let (Some(side), Some(because)) = (position.to_move(), Reason::of(position, pit)) else {
        return String::new();
    };
    format!("Pit {} {}.", seating.on_screen(side, pit), reason(because))
}

pub fn hint(seating: &Seating, position: &Position, hint: &Hint) -> String {
    let claim = match (hint.value.outcome_is_proven(), hint.value.outcome()) {
        (true, Outcome::Win) => "It is proven to win with best play.",
        (true, Outcome::Draw) => "It is proven to hold a draw.",
        (true, Outcome::Loss) if hint.value.margin_is_proven() => {
            "No move wins, but it is proven the best."
        }
        _ => "That it is best is an estimate.",
    };
    format!("{} {claim}", why(seating, position, hint.pit))
}

/// ` by 4` or ` by at least 2`, for a value whose outcome is proven and no draw.
fn by(value: Value) -> String {
    let at_least = if value.margin_is_proven() {
        ""
    } else {
        "at least "
    };
    format!(
        " by {at_least}{}",
        value
            .least()
            .unsigned_abs()
            .min(value.most().unsigned_abs())
    )
}

/// Where a game is heading. `value` is `side`'s.
pub fn outlook(seating: &Seating, side: Side, value: Value) -> String {
    let leader = if value.outcome() == Outcome::Loss {
        side.rival()
    } else {
        side
    };
    match (value.outcome_is_proven(), value.outcome()) {
        (true, Outcome::Draw) => "Proven: best play draws.".into(),
        (true, _) => format!(
            "Proven: with best play {}{}.",
            then_does(seating, leader, "win"),
            by(value)
        ),
        (false, Outcome::Draw) => "Estimate: about even.".into(),
        (false, _) => format!(
            "Estimate: {} by about {}.",
            then_does(seating, leader, "win"),
            value.margin().unsigned_abs()
        ),
    }
}

/// `+4`, or `≈+4` for an estimate.
pub fn margin(value: Value) -> String {
    let sign = ["−", "", "+"][value.outcome() as usize];
    format!(
        "{}{sign}{}",
        if value.margin_is_proven() { "" } else { "≈" },
        value.margin().unsigned_abs()
    )
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced => "Only move",
        Grade::Best => "Best",
        Grade::Inaccuracy => "Inaccuracy",
        Grade::Mistake => "Mistake",
        Grade::Blunder => "Blunder",
        _ => "Good",
    }
}

/// A grade, and the better pit if there was one.
pub fn verdict(seating: &Seating, verdict: &Verdict) -> String {
    let estimate = if verdict.grade_is_proven() {
        ""
    } else {
        " (estimate)"
    };
    let graded = format!("{}{estimate}", grade(verdict.grade()));
    if verdict.best == verdict.pit || matches!(verdict.grade(), Grade::Best | Grade::Forced) {
        return graded + ".";
    }
    format!(
        "{graded}: pit {} was better.",
        seating.on_screen(verdict.side, verdict.best)
    )
}

/// The sowing that a review leads with: the reader's own turning point, or else the rival's.
pub fn turning_point(review: &Review, seating: &Seating) -> Option<Verdict> {
    review
        .turning_point(seating.bottom)
        .or_else(|| review.turning_point(seating.bottom.rival()))
}

/// A finished review's headline.
pub fn summary(review: &Review, seating: &Seating) -> String {
    let Some(turn) = turning_point(review, seating) else {
        let proven = review.verdicts().all(|verdict| verdict.is_proven());
        let found = match review.verdicts().filter(Verdict::is_mistake).count() {
            0 => "No move changed the result that best play leads to.",
            _ => "The lead changed hands, but no mistake decided the game.",
        };
        return format!("{}{found}", if proven { "" } else { "Estimate: " });
    };
    let (who, pit) = (
        name(seating, turn.side),
        seating.on_screen(turn.side, turn.best),
    );
    let was = if seating.is_you(turn.side) {
        "were"
    } else {
        "was"
    };
    let (stood, better) = match turn.before.outcome() {
        Outcome::Win if turn.is_proven() => ("winning", format!("wins{}", by(turn.before))),
        Outcome::Win => ("ahead", "looks better".into()),
        _ if turn.is_proven() => ("holding a draw", "draws".into()),
        _ => ("level", "looks better".into()),
    };
    let estimate = if turn.is_proven() { "" } else { "Estimate: " };
    format!(
        "{estimate}{who} {was} {stood} until move {}. Pit {pit} {better}.",
        turn.ply + 1
    )
}

/// The graph in words: one sentence for each stretch with the same outlook.
pub fn stretches(review: &Review, seating: &Seating) -> String {
    let (mut sentences, mut last) = (Vec::new(), None);
    for verdict in review.verdicts() {
        let Some(value) = review.value(verdict.ply + 1, seating.bottom) else {
            continue;
        };
        let state = (value.outcome(), value.outcome_is_proven());
        if last.replace(state) != Some(state) {
            let heading = match state.0 {
                Outcome::Win => then_does(seating, seating.bottom, "lead"),
                Outcome::Draw => "it is level".into(),
                Outcome::Loss => then_does(seating, seating.bottom.rival(), "lead"),
            };
            let basis = if state.1 { "proven" } else { "estimate" };
            sentences.push(format!(
                "From move {} {heading} ({basis}).",
                verdict.ply + 1
            ));
        }
    }
    sentences.join(" ")
}

pub fn retry_task(seating: &Seating, mistake: &Verdict) -> String {
    let goal = if mistake.before.outcome() == Outcome::Win {
        "wins"
    } else {
        "holds the draw"
    };
    let estimate = if mistake.is_proven() {
        ""
    } else {
        " (That there is one is an estimate.)"
    };
    let (who, pit) = (
        play::name(seating, mistake.side),
        seating.on_screen(mistake.side, mistake.pit),
    );
    format!(
        "{who} played pit {pit} at move {}. Find a pit that {goal}.{estimate}",
        mistake.ply + 1
    )
}

pub const PUZZLE_TASK: &str =
    "It is your turn, and just one of your pits wins against best play. Which?";

pub const PUZZLE_SOLVED: &str = "Proven: with best play you win, and no other pit does.";

pub fn theme(theme: Theme) -> &'static str {
    ["Chain", "Capture", "Defence", "Endgame"][theme as usize]
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    ["Easy", "Medium", "Hard"][difficulty as usize]
}

#[cfg(test)]
mod tests {
    use mancala_engine::Computer;

    use super::*;
    use crate::testing::game;

    fn reviewed(start: &str, moves: &str) -> Review {
        let (mut review, mut computer) = (Review::new(&game(start, moves)), Computer::new());
        while let Some(question) = review.next_question() {
            review.learn(&computer.answer(&question));
        }
        review
    }

    #[test]
    fn the_headline_names_the_turning_point_from_either_seat() {
        let review = reviewed("0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", "5");
        let read_by = |side| summary(&review, &Seating::you_against(side, "Kofi"));
        assert_eq!(
            read_by(Side::South),
            "You were winning until move 1. Pit 6 wins by 2."
        );
        assert_eq!(
            read_by(Side::North),
            "Kofi was winning until move 1. Pit 1 wins by 2."
        );
    }

    #[test]
    fn what_is_not_proven_is_called_an_estimate() {
        let (seating, position) = (
            Seating::you_against(Side::South, "Kofi"),
            "6".parse().unwrap(),
        );
        let advice = Computer::new().hint(&position).unwrap();
        assert!(hint(&seating, &position, &advice).ends_with("is an estimate."));
        assert!(outlook(&seating, Side::South, advice.value).starts_with("Estimate: "));
        assert!(margin(advice.value).starts_with('≈'));
    }
}
