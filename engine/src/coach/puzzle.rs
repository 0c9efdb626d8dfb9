use serde::{Deserialize, Serialize};

use crate::{Pit, Position, Rules};

/// Made by `mancala-tools puzzles`. A puzzle's id is its line, so lines are only ever added.
const FILES: [&str; 5] = [
    include_str!("../../data/puzzles.txt"),
    include_str!("../../data/puzzles-empty-capture.txt"),
    include_str!("../../data/puzzles-avalanche.txt"),
    include_str!("../../data/puzzles-oware.txt"),
    include_str!("../../data/puzzles-mangala.txt"),
];
/// Each file counts its lines on from a multiple of this.
const IDS_A_FILE: u16 = 1000;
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
    /// It captures. In Oware, it sets up the capture that wins.
    Capture,
    /// It saves seeds from capture. In Avalanche, it leaves the rival no extra turn.
    Defence,
    /// Few seeds are left, and the order of quiet moves decides.
    Endgame,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::Chain, Self::Capture, Self::Defence, Self::Endgame];

    /// The themes that a game's puzzles have.
    pub const fn of(rules: Rules) -> &'static [Self] {
        match rules {
            Rules::Avalanche => &[Self::Chain, Self::Defence, Self::Endgame],
            Rules::Oware => &[Self::Capture, Self::Defence, Self::Endgame],
            _ => &Self::ALL,
        }
    }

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

/// How hard a puzzle's answer is to find. Harder ones compare greater. In Oware it goes by
/// [`Puzzle::move_limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Looking two sowings ahead finds it.
    Easy,
    /// It takes Kalah's Medium level to find it, or in another game a look five sowings ahead.
    Medium,
    /// That never finds it.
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
/// In Oware just one wins within [`Puzzle::move_limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The puzzle's number: from 1, unique among all the games, and the same in every release.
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
    /// Every puzzle of Kalah, in order of id.
    pub fn all() -> Vec<Self> {
        Self::in_file(0).collect()
    }

    /// Every puzzle of one game, in order of id.
    pub fn of(rules: Rules) -> Vec<Self> {
        let is_wanted = |file: &u16| {
            let first = Self::in_file(*file).next();
            first.is_some_and(|it| it.position.rules() == rules)
        };
        let files = (0..FILES.len() as u16).filter(is_wanted);
        files.flat_map(Self::in_file).collect()
    }

    /// The puzzle with this id, in any game, if there is one.
    pub fn with_id(id: u16) -> Option<Self> {
        let mut lines = FILES.get(usize::from(id / IDS_A_FILE))?.lines();
        Self::read(id, lines.nth(usize::from(id % IDS_A_FILE).checked_sub(1)?)?)
    }

    /// Everyone's puzzle on the day that is `day` days after 1 January 1970.
    pub fn daily(day: u32) -> Option<Self> {
        Self::with_id(Self::daily_id(day))
    }

    /// The id of [`Puzzle::daily`], for a program that leaves the puzzles themselves out.
    pub const fn daily_id(day: u32) -> u16 {
        (day % DAILY * DAILY_STRIDE % DAILY + 1) as u16
    }

    /// How many moves South has to win in, where the game has no solver to judge a slower win.
    pub fn move_limit(&self) -> Option<u8> {
        (!self.position.rules().has_solver()).then_some(2 + self.difficulty as u8)
    }

    fn in_file(file: u16) -> impl Iterator<Item = Self> {
        let lines = FILES[usize::from(file)]
            .lines()
            .zip(file * IDS_A_FILE + 1..);
        lines.filter_map(|(line, id)| Self::read(id, line))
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
