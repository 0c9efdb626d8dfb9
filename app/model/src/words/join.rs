//! Puts whole phrases side by side. What goes between them is the catalogue's to say.

use mancala_words::t;

fn join(parts: &[String], pair: fn(&str, &str) -> String) -> String {
    let parts = parts.iter().filter(|part| !part.is_empty()).cloned();
    parts
        .reduce(|first, second| pair(&first, &second))
        .unwrap_or_default()
}

/// Empty ones are left out, here and below.
pub fn sentences(parts: &[String]) -> String {
    join(parts, |first, second| t!(join_sentences, first, second))
}

pub fn facts(parts: &[String]) -> String {
    join(parts, |first, second| t!(join_facts, first, second))
}

pub(super) fn series(parts: &[String]) -> String {
    join(parts, |first, second| t!(join_series, first, second))
}
