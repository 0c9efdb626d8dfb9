//! What is said in a puzzle, and when a mistake is tried again.

use mancala_engine::{Difficulty, Outcome, Puzzle, Theme, Verdict};
use mancala_words::{msg, t};

use super::coach::{outlook, why};
use super::join::{facts, sentences};
use super::play;
use crate::coach::{Attempt, Drill};
use crate::seating::Seating;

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
