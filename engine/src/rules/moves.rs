use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Pit;

/// A run of sowings, written as one digit each: `36`.
///
/// It reads as a slice of pits. Commas and spaces may separate the digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(pub(super) Vec<Pit>);

/// Why a text is not a list of [`Moves`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMoves {
    /// It has more than [`Moves::MAX_LENGTH`] bytes.
    #[error("a list of moves is at most {} bytes long", Moves::MAX_LENGTH)]
    TooLong,
    /// A character is neither a pit nor a separator.
    #[error("move {number} is \"{found}\", but a move is a pit from 1 to 6")]
    NotAPit {
        /// The move's place in the list, counted from 1.
        number: usize,
        /// The character that stands there.
        found: char,
    },
}

impl Moves {
    /// The longest text that is read, which holds the [longest game](super::Game::MAX_PLY).
    pub const MAX_LENGTH: usize = 4096;
}

impl Deref for Moves {
    type Target = [Pit];

    fn deref(&self) -> &[Pit] {
        &self.0
    }
}

impl FromIterator<Pit> for Moves {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> Self {
        Self(pits.into_iter().collect())
    }
}

impl FromStr for Moves {
    type Err = BadMoves;

    fn from_str(text: &str) -> Result<Self, BadMoves> {
        if text.len() > Self::MAX_LENGTH {
            return Err(BadMoves::TooLong);
        }
        let digits = text.chars().filter(|&c| c != ',' && !c.is_whitespace());
        digits
            .zip(1..)
            .map(|(found, number)| {
                let pit = found.to_digit(10).and_then(|digit| Pit::new(digit as u8));
                pit.ok_or(BadMoves::NotAPit { number, found })
            })
            .collect()
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|pit| f.write_char(char::from(b'0' + pit.number())))
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
