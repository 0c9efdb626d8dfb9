//! The five games, one a file. Each says only where the seeds of a sowing go.

mod avalanche;
mod kalah;
mod mangala;
mod oware;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::hand::Hand;
use super::{Finish, Pit, Seeds, Side};

/// Which game is played on the board. As text it is the name that notation uses.
///
/// ```
/// # use mancala_engine::{Position, Rules};
/// let start: Position = "4/oware".parse()?;
/// assert_eq!(start.rules(), Rules::Oware);
/// assert_eq!(start.to_string(), "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s/oware");
/// # Ok::<(), mancala_engine::BadPosition>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A last seed in the store earns another turn, and one in an empty pit captures.
    #[default]
    Kalah,
    /// Kalah, but a last seed in an empty pit is stored even if the pit opposite is empty.
    EmptyCapture,
    /// No captures: a last seed that joins others lifts them all, and the sowing goes on.
    Avalanche,
    /// Stores are not sown, and rival pits brought to 2 or 3 are captured (the abapa rules).
    Oware,
    /// One seed stays behind, even pits are captured, and an empty row takes the other.
    Mangala,
}

/// The error for a text that names none of [`Rules::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game is kalah, empty-capture, avalanche, oware or mangala")]
#[non_exhaustive]
pub struct BadRules;

impl Rules {
    /// Every game, with Kalah first.
    pub const ALL: [Self; 5] = [
        Self::Kalah,
        Self::EmptyCapture,
        Self::Avalanche,
        Self::Oware,
        Self::Mangala,
    ];

    /// The name in notation, links and messages.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Kalah => "kalah",
            Self::EmptyCapture => "empty-capture",
            Self::Avalanche => "avalanche",
            Self::Oware => "oware",
            Self::Mangala => "mangala",
        }
    }

    /// The seeds a pit that this game can start with. The default is always among them.
    pub const fn seeds(self) -> &'static [Seeds] {
        match self {
            Self::Oware | Self::Mangala => &[Seeds::FOUR],
            _ => &Seeds::ALL,
        }
    }

    /// Whether a [`Solver`](crate::Solver) can prove this game's positions. It cannot where they
    /// recur, as their value then depends on their past.
    pub const fn has_solver(self) -> bool {
        !self.can_repeat()
    }

    /// Whether [`Position::fair_start`](super::Position::fair_start) deals boards for this game.
    pub const fn has_fair_starts(self) -> bool {
        matches!(self, Self::Kalah | Self::EmptyCapture | Self::Avalanche)
    }

    /// Elsewhere seeds only ever travel towards a store.
    pub(super) const fn can_repeat(self) -> bool {
        matches!(self, Self::Oware)
    }

    /// Moves the seeds that `hand` has lifted, captures included.
    pub(super) fn sow(self, hand: &mut Hand) {
        match self {
            Self::Kalah => kalah::sow(hand),
            Self::EmptyCapture => kalah::sow_with_empty_capture(hand),
            Self::Avalanche => avalanche::sow(hand),
            Self::Oware => oware::sow(hand),
            Self::Mangala => mangala::sow(hand),
        }
    }

    /// Whether `side` may not sow `pit`, though it holds seeds.
    pub(super) fn forbids(self, counts: &[u8; 14], side: Side, pit: Pit) -> bool {
        self == Self::Oware && oware::starves(counts, side, pit)
    }

    /// Why the game is over with `mover` to move, if the board alone shows that it is.
    pub(super) fn finish(self, counts: &[u8; 14], mover: Side) -> Option<Finish> {
        if self == Self::Oware {
            return oware::finish(counts, mover);
        }
        let is_empty = |half: &[u8]| half[..6] == [0; 6];
        counts.chunks(7).any(is_empty).then_some(Finish::EmptyRow)
    }

    /// The side that gets the seeds left in `row` at the end.
    pub(super) const fn heir(self, row: Side) -> Side {
        match self {
            Self::Mangala => row.rival(),
            _ => row,
        }
    }
}

impl FromStr for Rules {
    type Err = BadRules;

    fn from_str(text: &str) -> Result<Self, BadRules> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or(BadRules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
