//! What a review says of a whole game.

use mancala_engine::{Grade, Outcome, Review, Value, Verdict};
use mancala_words::{msg, t};

use super::coach::{outlook, proven_margin};
use super::join::sentences;
use crate::coach::{Cursor, turning_point};
use crate::seating::Seating;

fn marked(value: String, is_proven: bool) -> String {
    if is_proven {
        value
    } else {
        t!(grade_about, value)
    }
}

/// `+4`, or `≈+4` for an estimate.
pub fn margin(value: Value) -> String {
    let sign = ["−", "", "+"][value.outcome() as usize];
    let margin = format!("{sign}{}", value.margin().unsigned_abs());
    marked(margin, value.margin_is_proven())
}

fn grade_name(grade: Grade) -> String {
    let name = match grade {
        Grade::Forced => msg!(grade_forced),
        Grade::Best => msg!(grade_best),
        Grade::Inaccuracy => msg!(grade_inaccuracy),
        Grade::Mistake => msg!(grade_mistake),
        Grade::Blunder => msg!(grade_blunder),
        _ => msg!(grade_good),
    };
    name.text()
}

/// A grade as the list of moves shows it.
pub fn grade(verdict: &Verdict) -> String {
    marked(grade_name(verdict.grade()), verdict.grade_is_proven())
}

/// A grade, and the better pit if there was one.
fn verdict(seating: &Seating, verdict: &Verdict) -> String {
    let (move_number, grade) = (verdict.ply + 1, grade_name(verdict.grade()));
    let pit = seating.on_screen(verdict.side, verdict.best);
    let was_best =
        verdict.best == verdict.pit || matches!(verdict.grade(), Grade::Best | Grade::Forced);
    match (was_best, verdict.grade_is_proven()) {
        (true, true) => t!(verdict, move_number, grade),
        (true, false) => t!(verdict_estimate, move_number, grade),
        (false, true) => t!(verdict_better, move_number, grade, pit),
        (false, false) => t!(verdict_better_estimate, move_number, grade, pit),
    }
}

pub fn place(cursor: &Cursor) -> String {
    let (move_number, moves) = (cursor.ply(), cursor.length());
    if cursor.is_on_game() {
        t!(review_place, move_number, moves)
    } else {
        t!(review_side_line, move_number, moves)
    }
}

/// The last sowing's grade, and where the game is heading.
pub fn comment(seating: &Seating, review: &Review, cursor: &Cursor) -> String {
    let reader = seating.bottom;
    let (about_move, value) = if cursor.is_on_game() {
        let graded = cursor.last_verdict(review).map(|it| verdict(seating, &it));
        let goes_on = !cursor.shown().position().is_over();
        let value = review.value(cursor.ply(), reader).filter(|_| goes_on);
        (graded.unwrap_or_default(), value)
    } else {
        let value = cursor.assessment().map(|found| found.value(reader));
        (t!(review_off_the_game), value)
    };
    let heading = value.map(|value| outlook(seating, reader, value));
    sentences(&[about_move, heading.unwrap_or_default()])
}

/// A finished review's headline.
pub fn summary(review: &Review, seating: &Seating) -> String {
    if let Some(turn) = turning_point(review, seating.bottom) {
        return about_turning_point(seating, &turn);
    }
    let is_proven = review.verdicts().all(|verdict| verdict.is_proven());
    let has_mistake = review.verdicts().any(|verdict| verdict.is_mistake());
    let summary = match (has_mistake, is_proven) {
        (false, true) => msg!(summary_no_mistake),
        (false, false) => msg!(summary_no_mistake_estimate),
        (true, true) => msg!(summary_undecided),
        (true, false) => msg!(summary_undecided_estimate),
    };
    summary.text()
}

fn about_turning_point(seating: &Seating, turn: &Verdict) -> String {
    let (who, move_number) = (seating.names[turn.side].clone(), turn.ply + 1);
    let (pit, margin) = (
        seating.on_screen(turn.side, turn.best),
        proven_margin(turn.before),
    );
    let was_winning = turn.before.outcome() == Outcome::Win;
    let stood = match (was_winning, turn.is_proven()) {
        (true, true) => t!(summary_was_winning, who, move_number),
        (true, false) => t!(summary_was_ahead, who, move_number),
        (false, true) => t!(summary_was_drawing, who, move_number),
        (false, false) => t!(summary_was_level, who, move_number),
    };
    let better = match (was_winning, turn.is_proven()) {
        (true, true) if turn.before.margin_is_proven() => t!(summary_wins_by, pit, margin),
        (true, true) => t!(summary_wins_by_at_least, pit, margin),
        (false, true) => t!(summary_draws, pit),
        (_, false) => t!(summary_looks_better, pit),
    };
    sentences(&[stood, better])
}

/// The graph in words: one sentence for each stretch with the same outlook.
pub fn graph(review: &Review, seating: &Seating) -> String {
    let (mut said, mut last) = (vec![t!(graph)], None);
    for move_number in review.verdicts().map(|verdict| verdict.ply + 1) {
        let Some(value) = review.value(move_number, seating.bottom) else {
            continue;
        };
        let leader = match value.outcome() {
            Outcome::Win => Some(seating.bottom),
            Outcome::Draw => None,
            Outcome::Loss => Some(seating.bottom.rival()),
        };
        let stretch = (leader, value.outcome_is_proven());
        if last.replace(stretch) != Some(stretch) {
            said.push(match stretch {
                (Some(side), true) => t!(graph_leads_proven, who: seating.names[side], move_number),
                (Some(side), false) => {
                    t!(graph_leads_estimate, who: seating.names[side], move_number)
                }
                (None, true) => t!(graph_level_proven, move_number),
                (None, false) => t!(graph_level_estimate, move_number),
            });
        }
    }
    sentences(&said)
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Computer, Side};
    use mancala_words::Person;

    use super::*;
    use crate::testing::game;

    #[test]
    fn the_headline_names_the_turning_point_from_either_seat() {
        let mut review = Review::new(&game("0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", "5"));
        let mut computer = Computer::new();
        while let Some(question) = review.next_question() {
            review.learn(&computer.answer(&question));
        }
        let seating = |side| Seating::you_against(side, Person::Named("Kofi".into()));
        assert_eq!(
            summary(&review, &seating(Side::South)),
            "You were winning until move 1. Pit 6 wins by 2."
        );
        assert_eq!(
            summary(&review, &seating(Side::North)),
            "Kofi was winning until move 1. Pit 1 wins by 2."
        );
    }
}
