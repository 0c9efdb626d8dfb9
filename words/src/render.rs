//! Fills in a message that the build script has compiled.
//!
//! A compiled message is a list of sentences, of which the first that fits is said. Each begins
//! with its conditions: a value's index as one digit, then the variant that it must match.

use std::fmt::Display;

use crate::language::Language;
use crate::{plural, pseudo};

const BETWEEN_SENTENCES: char = '\x1e';
const AFTER_CONDITION: char = '\x1f';
/// Followed by a value's index.
const BLANK: char = '\x1a';

/// A number that can choose a plural form.
pub trait Count {
    fn get(&self) -> u32;
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl Count for $number {
            fn get(&self) -> u32 {
                u32::try_from(*self as u64).unwrap_or(u32::MAX)
            }
        }
    )*};
}
counts!(u8, u32, usize);

pub enum Value<'a> {
    Count(u32),
    Text(&'a dyn Display),
}

impl Value<'_> {
    fn text(&self) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Text(text) => text.to_string(),
        }
    }

    fn matches(&self, variant: &str) -> bool {
        self.text() == variant
            || matches!(*self, Self::Count(count) if plural::category(count) == variant)
    }
}

#[inline(never)]
pub fn render(compiled: &str, values: &[Value]) -> String {
    let fitting = |sentence| without_conditions(sentence, values);
    let sentence = compiled.split(BETWEEN_SENTENCES).find_map(fitting);
    let sentence = match Language::current() {
        Language::English => sentence.unwrap_or_default().to_owned(),
        Language::Pseudo => pseudo::disguise(sentence.unwrap_or_default()),
    };
    let mut pieces = sentence.split(BLANK);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (value, rest) in pieces.filter_map(|piece| indexed(piece, values)) {
        text += &value.text();
        text += rest;
    }
    text
}

/// The sentence itself, if all of its conditions hold.
fn without_conditions<'a>(sentence: &'a str, values: &[Value]) -> Option<&'a str> {
    let mut parts = sentence.split(AFTER_CONDITION);
    let text = parts.next_back()?;
    let holds = |condition| indexed(condition, values).is_some_and(|(it, key)| it.matches(key));
    parts.all(holds).then_some(text)
}

/// The value whose index begins `text`, and the rest of `text`.
fn indexed<'a, 'v>(text: &'a str, values: &'v [Value]) -> Option<(&'v Value<'v>, &'a str)> {
    let (index, rest) = text.split_at_checked(1)?;
    Some((values.get(index.parse::<usize>().ok()?)?, rest))
}
