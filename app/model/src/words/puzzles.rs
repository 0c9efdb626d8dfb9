//! What is said in a puzzle, and when a mistake is tried again.

use mancala_engine::{Difficulty, Outcome, Puzzle, Rules, Theme, Value, Verdict};
use mancala_words::{msg, t};

use super::join::{facts, sentences};
use super::play;
use crate::coach::{Attempt, Drill, Standing, place_in_set};
use crate::saves::Daily;
use crate::seating::Seating;

/// A result with more misses than this gives the rest no marks.
const MOST_MARKS: u8 = 9;

/// For a drill whose seeds are at rest.
pub fn headline(seating: &Seating, drill: &Drill, standing: Standing) -> String {
    match drill.attempt() {
        Attempt::Open => play::turn(seating, drill.side()),
        Attempt::Thinking { .. } => t!(drill_checking),
        Attempt::Wrong(_) => t!(drill_wrong),
        Attempt::Finished if drill.is_guided() || standing == Standing::Shown => t!(drill_seen),
        Attempt::Finished => t!(drill_right),
    }
}

/// The line above the board. `attempt` is how far the player has seen the drill get.
pub fn prompt(
    seating: &Seating,
    drill: &Drill,
    attempt: Attempt,
    standing: Standing,
    task: &str,
) -> String {
    match attempt {
        Attempt::Wrong(Some(value)) => slip(seating, drill, value),
        Attempt::Wrong(None) => sentences(&[t!(drill_too_slow), t!(drill_try_another)]),
        Attempt::Finished if standing == Standing::Shown => t!(drill_come_back),
        Attempt::Finished => praise(drill),
        _ if drill.is_guided() => t!(drill_follow),
        _ if drill.is_at_first_step() => task.into(),
        _ => match drill.moves_left() {
            Some(moves) => sentences(&[t!(drill_good_move), t!(puzzle_limit, moves)]),
            None => t!(drill_go_on),
        },
    }
}

/// Whether the prompt's claim is proven, if it makes one.
pub fn proof(drill: &Drill, attempt: Attempt, standing: Standing) -> Option<bool> {
    match attempt {
        _ if drill.shown().position().is_over() => None,
        Attempt::Wrong(value) => Some(value.is_none_or(Value::outcome_is_proven)),
        Attempt::Finished if standing != Standing::Shown => Some(drill.is_proven()),
        _ => None,
    }
}

fn slip(seating: &Seating, drill: &Drill, value: Value) -> String {
    let who = seating.names[drill.side().rival()].clone();
    let is_over = drill.shown().position().is_over();
    let what = match (value.outcome(), value.outcome_is_proven()) {
        (Outcome::Loss, _) if is_over => t!(drill_lost),
        (Outcome::Loss, true) => t!(drill_loses, who),
        (_, true) => t!(drill_draws),
        (_, false) => t!(drill_looks_worse),
    };
    sentences(&[what, t!(drill_try_another)])
}

fn praise(drill: &Drill) -> String {
    let (position, side) = (drill.shown().position(), drill.side());
    let captured: u8 = drill.played().filter_map(|it| it.captured()).sum();
    let done = match drill.theme() {
        None if !drill.is_proven() => return t!(drill_looks_better),
        None if drill.keep() == Outcome::Win => return t!(drill_wins),
        None => return t!(drill_saves_draw),
        Some(_) if position.is_over() => {
            let (yours, theirs) = (position.store(side), position.store(side.rival()));
            return t!(puzzle_won, yours, theirs);
        }
        Some(Theme::Chain) => t!(puzzle_chain_done, moves: drill.played().count()),
        Some(Theme::Capture) => t!(puzzle_capture_done, seeds: captured),
        Some(Theme::Defence) => t!(puzzle_defence_done),
        Some(Theme::Endgame) => String::new(),
    };
    let outlook = if drill.is_won() {
        t!(puzzle_over_half)
    } else {
        t!(puzzle_can_win)
    };
    sentences(&[done, outlook])
}

pub fn task(puzzle: &Puzzle) -> String {
    if let Some(moves) = puzzle.move_limit() {
        let idea = match puzzle.theme {
            Theme::Defence => t!(puzzle_limit_defence),
            Theme::Endgame => t!(puzzle_limit_endgame),
            _ => t!(puzzle_limit_capture),
        };
        return sentences(&[t!(puzzle_limit, moves), idea]);
    }
    let task = match puzzle.theme {
        Theme::Defence if puzzle.position.rules() == Rules::Avalanche => msg!(puzzle_block_task),
        Theme::Chain => msg!(puzzle_chain_task),
        Theme::Capture => msg!(puzzle_capture_task),
        Theme::Defence => msg!(puzzle_defence_task),
        Theme::Endgame => msg!(puzzle_endgame_task),
    };
    task.text()
}

pub fn retry_task(seating: &Seating, mistake: &Verdict) -> String {
    let (who, move_number) = (seating.names[mistake.side].clone(), mistake.ply + 1);
    if !mistake.is_proven() {
        return t!(retry_estimate, move_number);
    }
    let goal = goal(mistake.before.outcome() == Outcome::Win);
    sentences(&[t!(retry_slipped, who, move_number), goal])
}

pub fn mistake_task(wins: bool) -> String {
    sentences(&[t!(mistake_task), goal(wins)])
}

fn goal(wins: bool) -> String {
    if wins {
        t!(retry_find_win)
    } else {
        t!(retry_find_draw)
    }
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

/// Such as "Easy · 3 of 20".
pub fn place(puzzle: &Puzzle) -> String {
    let (number, total) = place_in_set(puzzle);
    let place = t!(puzzles_count, number, total);
    facts(&[difficulty(puzzle.difficulty), place])
}

/// A solved day's result, which says nothing of any pit.
pub fn shared_result(daily: Daily, date: &str, streak: u32, link: &str) -> String {
    let marks = "🟠".repeat(daily.misses.min(MOST_MARKS).into()) + "🟢";
    let mut lines = vec![
        t!(daily_shared_title, date),
        t!(daily_shared_tries, marks, tries: u32::from(daily.misses) + 1),
    ];
    lines.extend((streak > 1).then(|| t!(daily_shared_streak, days: streak)));
    lines.push(link.into());
    lines.join("\n")
}
