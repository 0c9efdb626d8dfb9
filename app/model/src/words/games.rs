//! The five games' names, and how each differs.

use mancala_engine::Rules;
use mancala_words::{msg, t};

use super::join::facts;

pub fn name(rules: Rules) -> String {
    let name = match rules {
        Rules::EmptyCapture => msg!(rules_empty_capture),
        Rules::Avalanche => msg!(rules_avalanche),
        Rules::Oware => msg!(rules_oware),
        Rules::Mangala => msg!(rules_mangala),
        _ => msg!(rules_kalah),
    };
    name.text()
}

/// The name, but nothing for Kalah, which goes without saying.
pub fn named(rules: Rules) -> String {
    match rules {
        Rules::Kalah => String::new(),
        _ => name(rules),
    }
}

/// `title`, after the name of any game but Kalah.
pub fn titled(rules: Rules, title: String) -> String {
    facts(&[named(rules), title])
}

/// As [`titled`], but Kalah too is named to a player who has `chosen` another game.
pub fn titled_for(chosen: Rules, rules: Rules, title: String) -> String {
    match chosen {
        Rules::Kalah => titled(rules, title),
        _ => facts(&[name(rules), title]),
    }
}

pub fn fair_start() -> String {
    t!(chooser_fair)
}

pub fn about(rules: Rules) -> String {
    let about = match rules {
        Rules::EmptyCapture => msg!(rules_empty_capture_about),
        Rules::Avalanche => msg!(rules_avalanche_about),
        Rules::Oware => msg!(rules_oware_about),
        Rules::Mangala => msg!(rules_mangala_about),
        _ => msg!(rules_kalah_about),
    };
    about.text()
}

/// What happens on the chooser's small board.
pub fn showcase(rules: Rules) -> String {
    let shown = match rules {
        Rules::EmptyCapture => msg!(rules_empty_capture_shown),
        Rules::Avalanche => msg!(rules_avalanche_shown),
        Rules::Oware => msg!(rules_oware_shown),
        Rules::Mangala => msg!(rules_mangala_shown),
        _ => msg!(rules_kalah_shown),
    };
    shown.text()
}

pub fn help(rules: Rules) -> String {
    t!(chooser_help, game: name(rules))
}
