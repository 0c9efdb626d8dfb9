//! Positions as text: `4,4,4,4,4,4,0/4,4,4,4,4,4,0/s`, and then `/oware` for another game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{BadRules, BadSeeds, Position, Rules, Seeds, Settings, Side, WrongSeeds};

const MAX_LENGTH: usize = 256;

/// Why a text is not a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPosition {
    /// It has more than 256 bytes.
    #[error("a position is at most {MAX_LENGTH} bytes long")]
    TooLong,
    /// It is neither a number of seeds to start with nor three parts joined by slashes.
    #[error(
        "a position is 3, 4, 5 or 6, or three parts joined by slashes, \
         such as 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"
    )]
    Shape,
    /// That side's part has this many numbers, and not seven.
    #[error("{0} needs 7 numbers (six pits and a store), but has {1}")]
    RowLength(Side, usize),
    /// That side's part has this text where a number should be.
    #[error("\"{1}\" on {0}'s side is not a number of seeds")]
    Count(Side, String),
    /// It has more than [`Position::MAX_SEEDS`] seeds.
    #[error("a board holds at most {} seeds", Position::MAX_SEEDS)]
    TooManySeeds,
    /// The side to move is this text, and not `s`, `n` or `-`.
    #[error("the side to move is s, n or -, not \"{0}\"")]
    Mover(String),
    /// The side to move is `-`, but the game is not over.
    #[error("- marks a finished game, but both rows still hold seeds")]
    NotOver,
    /// It has this text where a game's name should be.
    #[error("{BadRules}, not \"{0}\"")]
    Rules(String),
    /// It is a game's start, with this text for its seeds.
    #[error("{BadSeeds}, not \"{0}\"")]
    Seeds(String),
    /// It is a start that its game does not have.
    #[error(transparent)]
    WrongSeeds(WrongSeeds),
}

fn parse_half(side: Side, text: &str, counts: &mut [u8]) -> Result<(), BadPosition> {
    let found = text.split(',').count();
    if found != counts.len() {
        return Err(BadPosition::RowLength(side, found));
    }
    for (count, word) in counts.iter_mut().zip(text.split(',').map(str::trim)) {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadPosition::Count(side, word.into()));
        }
        *count = word.parse().map_err(|_| BadPosition::TooManySeeds)?;
    }
    Ok(())
}

impl FromStr for Position {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Self, BadPosition> {
        if text.len() > MAX_LENGTH {
            return Err(BadPosition::TooLong);
        }
        let rules = |name: &str| name.parse().map_err(|_| BadPosition::Rules(name.into()));
        let is_number =
            |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(',');
        match text.split('/').map(str::trim).collect::<Vec<_>>()[..] {
            [seeds] => parse_start(Rules::Kalah, seeds).map_err(|_| BadPosition::Shape),
            [seeds, name] if is_number(seeds) && !is_number(name) => {
                parse_start(rules(name)?, seeds)
            }
            [south, north, mover] => parse_board(Rules::Kalah, [south, north], mover),
            [south, north, mover, name] => parse_board(rules(name)?, [south, north], mover),
            _ => Err(BadPosition::Shape),
        }
    }
}

fn parse_start(rules: Rules, seeds: &str) -> Result<Position, BadPosition> {
    let seeds: Seeds = seeds
        .parse()
        .map_err(|_| BadPosition::Seeds(seeds.into()))?;
    let settings = Settings::new(seeds, Side::South).with_rules(rules);
    settings
        .map(Settings::start)
        .map_err(BadPosition::WrongSeeds)
}

fn parse_board(
    rules: Rules,
    [south, north]: [&str; 2],
    mover: &str,
) -> Result<Position, BadPosition> {
    let mut counts = [0; 14];
    parse_half(Side::South, south, &mut counts[..7])?;
    parse_half(Side::North, north, &mut counts[7..])?;
    if counts.iter().map(|&count| u32::from(count)).sum::<u32>() > Position::MAX_SEEDS.into() {
        return Err(BadPosition::TooManySeeds);
    }
    let with = |side| Position::settled(rules, counts, side);
    match mover {
        "s" | "S" => Ok(with(Side::South)),
        "n" | "N" => Ok(with(Side::North)),
        "-" => Side::BOTH
            .map(with)
            .into_iter()
            .find(Position::is_over)
            .ok_or(BadPosition::NotOver),
        _ => Err(BadPosition::Mover(mover.into())),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, count) in self.counts().iter().enumerate() {
            write!(f, "{count}{}", if index % 7 == 6 { "/" } else { "," })?;
        }
        f.write_str(match self.to_move() {
            Some(Side::South) => "s",
            Some(Side::North) => "n",
            None => "-",
        })?;
        match self.rules() {
            Rules::Kalah => Ok(()),
            rules => write!(f, "/{rules}"),
        }
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
