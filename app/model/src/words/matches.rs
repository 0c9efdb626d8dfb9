//! How a match stands.

use mancala_words::t;

use super::join::facts;
use crate::match_score::MatchScore;
use crate::result::GameResult;
use crate::seating::Seating;

/// Which game is played after the score `before`.
pub fn game_number(before: MatchScore) -> String {
    t!(match_game, number: before.played() + 1, games: MatchScore::GAMES)
}

/// The game's number and the points, which count its `result` once it has one. After the last
/// game, the match's own result.
pub fn standing(seating: &Seating, before: MatchScore, result: Option<GameResult>) -> String {
    let score = result.map_or(before, |result| before.with(result.winner));
    if score.is_over() {
        return outcome(seating, score);
    }
    let (near, far) = (seating.bottom, seating.bottom.rival());
    let (names, halves) = (&seating.names, score.halves());
    let (near_points, far_points) = (points(halves[near]), points(halves[far]));
    facts(&[
        game_number(before),
        t!(match_points, near: names[near], near_points, far: names[far], far_points),
    ])
}

/// Who leads the match, or has won it.
pub fn outcome(seating: &Seating, score: MatchScore) -> String {
    let halves = score.halves();
    let Some(leader) = score.leader() else {
        let points = points(halves.south);
        return match score.is_over() {
            true => t!(match_drawn, points),
            false => t!(match_level, points),
        };
    };
    let who = seating.names[leader].clone();
    let (more, fewer) = (points(halves[leader]), points(halves[leader.rival()]));
    match score.is_over() {
        true => t!(match_won, who, more, fewer),
        false => t!(match_led, who, more, fewer),
    }
}

pub fn next_game() -> String {
    t!(match_next)
}

fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => t!(match_half),
        (whole, _) => t!(match_and_a_half, whole),
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{BySide, Side};
    use mancala_words::Person;

    use super::*;
    use crate::result;

    fn score(south: u32, north: u32) -> MatchScore {
        MatchScore::new(BySide { south, north })
    }

    #[test]
    fn the_standing_counts_a_game_once_it_has_ended() {
        let seating = Seating::you_against(Side::North, Person::Computer);
        assert_eq!(
            [None, Some(result::plain(None))].map(|end| standing(&seating, score(0, 2), end)),
            [
                "Game 2 of 5 · You 1, Computer 0",
                "Game 2 of 5 · You 1½, Computer ½"
            ]
        );
    }

    #[test]
    fn a_match_is_won_only_after_five_games() {
        let seating = Seating::you_against(Side::South, Person::Computer);
        assert_eq!(
            [score(6, 0), score(1, 1), score(3, 7), score(5, 5)].map(|it| outcome(&seating, it)),
            [
                "You lead the match, 3 to 0.",
                "The match is level, ½ each.",
                "Computer wins the match, 3½ to 1½!",
                "The match is a draw, 2½ each."
            ]
        );
    }
}
