use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Position, Rules, Side};

/// How many seeds each pit starts with: 3, 4, 5 or 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seeds(u8);

/// The error for a number, or a text, that is not one of [`Seeds::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game starts with 3, 4, 5 or 6 seeds in each pit")]
pub struct BadSeeds;

/// The error for a game that is not started with that many seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rules} starts with 4 seeds in each pit, not {seeds}")]
#[non_exhaustive]
pub struct WrongSeeds {
    /// The game.
    pub rules: Rules,
    /// A number that is not among its [`Rules::seeds`].
    pub seeds: Seeds,
}

impl Seeds {
    pub(super) const FOUR: Self = Self(4);

    /// Every choice, from the fewest seeds. The default is 4.
    pub const ALL: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];

    /// The number of seeds.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl Default for Seeds {
    fn default() -> Self {
        Self::FOUR
    }
}

impl TryFrom<u8> for Seeds {
    type Error = BadSeeds;

    fn try_from(count: u8) -> Result<Self, BadSeeds> {
        (3..=6)
            .contains(&count)
            .then_some(Self(count))
            .ok_or(BadSeeds)
    }
}

impl From<Seeds> for u8 {
    fn from(seeds: Seeds) -> Self {
        seeds.0
    }
}

impl FromStr for Seeds {
    type Err = BadSeeds;

    fn from_str(text: &str) -> Result<Self, BadSeeds> {
        text.trim().parse::<u8>().map_err(|_| BadSeeds)?.try_into()
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What players agree on before a game. House rules belong here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The seeds in each pit at the start.
    pub seeds: Seeds,
    /// The side that sows first.
    pub first: Side,
    /// The game.
    pub rules: Rules,
}

impl Settings {
    /// Kalah with `seeds` in each pit, which `first` opens.
    pub const fn new(seeds: Seeds, first: Side) -> Self {
        Self {
            seeds,
            first,
            rules: Rules::Kalah,
        }
    }

    /// These settings for another game, if it is played with this many seeds.
    pub fn with_rules(self, rules: Rules) -> Result<Self, WrongSeeds> {
        let seeds = self.seeds;
        let fits = rules.seeds().contains(&seeds);
        fits.then_some(Self { rules, ..self })
            .ok_or(WrongSeeds { rules, seeds })
    }

    /// The position that a game with these settings starts from.
    pub fn start(self) -> Position {
        Position::mirrored(self.rules, [self.seeds.0; 6], self.first)
    }

    /// The settings whose start is `position`, if it is a usual start.
    pub fn of(position: &Position) -> Option<Self> {
        let seeds = position.row(Side::South)[0].try_into().ok()?;
        let settings = Self::new(seeds, position.to_move()?);
        let settings = settings.with_rules(position.rules()).ok()?;
        (settings.start() == *position).then_some(settings)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Seeds::default(), Side::South)
    }
}
