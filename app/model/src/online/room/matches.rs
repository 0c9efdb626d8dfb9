//! A room whose games are played as matches.

use mancala_protocol::MATCH_GAMES;

use super::RoomState;
use crate::match_score::MatchScore;

impl RoomState {
    /// The match's score before this game, whose winner the relay counts as soon as it has one.
    pub fn match_score(&self) -> Option<MatchScore> {
        let mut wins = self.room.score;
        if let Some(winner) = self.room.result.and_then(|result| result.winner) {
            wins[winner] = wins[winner].saturating_sub(1);
        }
        let played = self.room.game.saturating_sub(1) % MATCH_GAMES;
        self.extras
            .is_match
            .then(|| MatchScore::of_wins(wins, played))
    }

    /// Whether another game of the same match follows this one.
    pub fn match_goes_on(&self) -> bool {
        self.extras.is_match && !self.room.game.is_multiple_of(MATCH_GAMES)
    }
}
