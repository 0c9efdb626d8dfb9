use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// One of a side's six pits, numbered in sowing order: pit 6 is next to the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Pit(u8);

impl Pit {
    /// The six pits, in sowing order.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The pit with this number, if it is from 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=6 => Some(Self(number)),
            _ => None,
        }
    }

    /// The number that notation uses, from 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The pit's place in a row, from 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The rival's pit across the board from this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self(7 - self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Pit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("a pit is a number from 1 to 6"))
    }
}
