//! The app's sentences. Only the short labels of controls stand elsewhere, beside the controls.

pub mod coach;
pub mod help;
pub mod lists;
pub mod notices;
pub mod online;
pub mod play;

use mancala_engine::Level;

pub const COMPUTER: &str = "Computer";
pub const RIVAL: &str = "Rival";
pub const FRIEND: &str = "Your friend";

/// In the order of [`Level::ALL`].
pub const LEVELS: [&str; 4] = ["Easy", "Medium", "Hard", "Master"];

pub fn level(level: Level) -> &'static str {
    LEVELS[level as usize]
}

pub fn level_promise(level: Level) -> &'static str {
    match level {
        Level::Easy => "Often plays without a plan. A child who is learning to count can beat it.",
        Level::Medium => "Looks five sowings ahead, and seldom wastes an extra turn.",
        Level::Hard => "Looks far ahead, chains extra turns and guards its big pits.",
        Level::Master => {
            "With 3 or 4 seeds it proves every move: it never lets a win or a draw slip, and if it \
             goes first it always wins. With 5 or 6 seeds it plays its strongest search until a \
             proof is in reach, and can be wrong before then."
        }
    }
}

/// `1 seed`, `2 seeds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A name cut short enough that a sentence about it still fits a small phone.
pub fn short_name(name: &str) -> String {
    const LONGEST: usize = 14;
    if name.chars().count() <= LONGEST {
        return name.into();
    }
    format!(
        "{}…",
        name.chars()
            .take(LONGEST - 2)
            .collect::<String>()
            .trim_end()
    )
}
