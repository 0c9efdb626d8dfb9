use serde::{Deserialize, Serialize};

use crate::{Pit, Position};

/// Made by `mancala-tools puzzles`. A puzzle's id is its line, so lines are only ever added.
const PUZZLES: &str = include_str!("../../data/puzzles.txt");
/// The daily puzzle comes from this many, so that adding more does not change anyone's day.
const DAILY: u32 = 240;
/// Shares no factor with `DAILY`, so every puzzle has its day before any returns.
const DAILY_STRIDE: u32 = 77;

/// The idea behind a puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// It starts a run of extra turns.
    Chain,
    /// It captures.
    Capture,
    /// It saves seeds from capture.
    Defence,
    /// Few seeds are left, and the order of quiet moves decides.
    Endgame,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::Chain, Self::Capture, Self::Defence, Self::Endgame];

    /// The theme's name in lower case, as it is serialised.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Chain => "chain",
            Self::Capture => "capture",
            Self::Defence => "defence",
            Self::Endgame => "endgame",
        }
    }
}

/// How hard a puzzle's answer is to find. Harder ones compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Looking two sowings ahead finds it.
    Easy,
    /// It takes the Medium level to find it.
    Medium,
    /// The Medium level never finds it.
    Hard,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The difficulty's name in lower case, as it is serialised.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A position in which South is to move and has at least three legal pits, of which just one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The puzzle's number: from 1, and the same in every release.
    pub id: u16,
    /// The position to solve.
    pub position: Position,
    /// The only pit that wins.
    pub answer: Pit,
    /// The idea behind the answer.
    pub theme: Theme,
    /// How hard the answer is to find.
    pub difficulty: Difficulty,
}

impl Puzzle {
    /// Every puzzle, in order of id.
    pub fn all() -> Vec<Self> {
        let lines = PUZZLES.lines().zip(1..);
        lines
            .filter_map(|(line, id)| Self::read(id, line))
            .collect()
    }

    /// The puzzle with this id, if there is one.
    pub fn with_id(id: u16) -> Option<Self> {
        Self::read(id, PUZZLES.lines().nth(usize::from(id).checked_sub(1)?)?)
    }

    /// Everyone's puzzle on the day that is `day` days after 1 January 1970.
    pub fn daily(day: u32) -> Option<Self> {
        Self::with_id(Self::daily_id(day))
    }

    /// The id of [`Puzzle::daily`], for a program that leaves the puzzles themselves out.
    pub const fn daily_id(day: u32) -> u16 {
        (day % DAILY * DAILY_STRIDE % DAILY + 1) as u16
    }

    fn read(id: u16, line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (position, answer, theme, difficulty) =
            (words.next()?, words.next()?, words.next()?, words.next()?);
        Some(Self {
            id,
            position: position.parse().ok()?,
            answer: Pit::new(answer.parse().ok()?)?,
            theme: Theme::ALL.into_iter().find(|it| it.as_str() == theme)?,
            difficulty: Difficulty::ALL
                .into_iter()
                .find(|it| it.as_str() == difficulty)?,
        })
    }
}
