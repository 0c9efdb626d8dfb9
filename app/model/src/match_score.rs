//! A match of five games. A win is worth a point, and a draw half a point to each side.

use std::cmp::Ordering;

use mancala_engine::{BySide, Side};
use serde::Serialize;

/// Each side's half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct MatchScore(BySide<u32>);

impl MatchScore {
    /// All are played, even once one side cannot be caught.
    pub const GAMES: u32 = 5;

    pub const fn new(halves: BySide<u32>) -> Self {
        Self(halves)
    }

    /// After `played` games, of which those that nobody won were drawn.
    pub fn of_wins(wins: BySide<u32>, played: u32) -> Self {
        let draws = played.saturating_sub(wins.south.saturating_add(wins.north));
        Self(BySide::from_fn(|side| {
            wins[side].saturating_mul(2).saturating_add(draws)
        }))
    }

    pub const fn halves(self) -> BySide<u32> {
        self.0
    }

    pub const fn played(self) -> u32 {
        self.0.south.saturating_add(self.0.north) / 2
    }

    /// Whether whole games give this score, and leave one to be played.
    pub const fn can_go_on(self) -> bool {
        self.0.south % 2 == self.0.north % 2 && !self.is_over()
    }

    pub const fn is_over(self) -> bool {
        self.played() >= Self::GAMES
    }

    /// The score after one more game.
    #[must_use]
    pub fn with(self, winner: Option<Side>) -> Self {
        let gain = |side| winner.map_or(1, |winner| 2 * u32::from(winner == side));
        Self(BySide::from_fn(|side| {
            self.0[side].saturating_add(gain(side))
        }))
    }

    pub fn leader(self) -> Option<Side> {
        match self.0.south.cmp(&self.0.north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Equal => None,
            Ordering::Less => Some(Side::North),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_is_worth_half_and_the_fifth_game_ends_it() {
        let [south, north] = Side::BOTH.map(Some);
        let mut score = MatchScore::default();
        for winner in [south, None, north, north, None] {
            assert!(score.can_go_on());
            score = score.with(winner);
        }
        assert_eq!((score.halves().south, score.halves().north), (4, 6));
        assert_eq!((score.is_over(), score.leader()), (true, north));
        assert_eq!(MatchScore::of_wins(BySide { south: 1, north: 2 }, 5), score);
    }

    #[test]
    fn a_score_that_no_games_give_cannot_go_on() {
        for (south, north) in [(1, 0), (u32::MAX, u32::MAX), (10, 0)] {
            assert!(!MatchScore::new(BySide { south, north }).can_go_on());
        }
    }
}
