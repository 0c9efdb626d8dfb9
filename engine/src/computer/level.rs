use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Often moves without a plan.
    Easy,
    /// Looks five sowings ahead, and counts only the stores.
    Medium,
    /// Looks far ahead, and judges the pits too.
    Hard,
    /// Proves every move on a board of at most 48 seeds, and as many as it can on larger ones.
    Master,
}

/// The error for a text that names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is easy, medium, hard or master")]
#[non_exhaustive]
pub struct BadLevel;

impl Level {
    /// Every level, from the weakest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The level's name in lower case, as in links and commands.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Self, BadLevel> {
        Self::ALL
            .into_iter()
            .find(|level| level.as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or(BadLevel)
    }
}
