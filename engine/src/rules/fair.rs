//! Shuffled starts that are proven draws. `mancala-tools fair` makes them.

use super::{Position, Rules, Side};
use crate::random::Random;

/// A row of six digits a line. Saves and rooms hold whole positions, so lines may be added freely.
const fn rows(rules: Rules) -> &'static str {
    match rules {
        Rules::Kalah => include_str!("../../data/fair/kalah.txt"),
        Rules::EmptyCapture => include_str!("../../data/fair/empty-capture.txt"),
        Rules::Avalanche => include_str!("../../data/fair/avalanche.txt"),
        Rules::Oware | Rules::Mangala => "",
    }
}

impl Position {
    /// Every fair start of a game, with South to move: the same six counts in both rows, and a draw
    /// under best play by both sides.
    pub fn fair_starts(rules: Rules) -> impl Iterator<Item = Self> {
        rows(rules).lines().filter_map(move |line| {
            let row = line.as_bytes().first_chunk::<6>()?;
            Some(Self::mirrored(
                rules,
                row.map(|digit| digit - b'0'),
                Side::South,
            ))
        })
    }

    /// The one of [`Self::fair_starts`] that `seed` deals. `None` if the game has none.
    ///
    /// ```
    /// # use mancala_engine::{Position, Rules, Side};
    /// let start = Position::fair_start(Rules::Avalanche, 7).expect("Avalanche has fair starts");
    /// assert_eq!(start.row(Side::South), start.row(Side::North));
    /// assert!(start.with_mover(Side::North).is_fair_start());
    /// ```
    pub fn fair_start(rules: Rules, seed: u64) -> Option<Self> {
        let index = Random::new(seed).below(Self::fair_starts(rules).count());
        Self::fair_starts(rules).nth(index)
    }

    /// Whether this is one of [`Self::fair_starts`], with either side to open.
    pub fn is_fair_start(&self) -> bool {
        let opened_by_south = self.with_mover(Side::South);
        Self::fair_starts(self.rules()).any(|start| start == opened_by_south)
    }
}
