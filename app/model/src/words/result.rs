//! What is said over the board when a game has ended.

use mancala_engine::{Finish, Game, Rules};
use mancala_words::t;

use super::captions::why_it_ended;
use super::join::sentences;
use crate::coach::Feat;
use crate::result::{self, GameResult};
use crate::seating::Seating;

pub fn title(seating: &Seating, result: GameResult) -> String {
    match result.winner {
        None => t!(result_drawn),
        Some(side) if seating.is_you(side.rival()) => {
            t!(game_won_plainly, who: seating.names[side])
        }
        Some(side) => t!(result_won, who: seating.names[side]),
    }
}

/// What goes under the score: why the game ended, if that needs saying, and what it taught.
pub fn explanation(seating: &Seating, game: &Game, result: GameResult) -> String {
    let last = game.sowings().last();
    let why = last.and_then(|last| why_it_ended(seating, &last));
    match game.finish() {
        // These take some explaining, and the card has room for no more.
        Some(Finish::Repetition | Finish::Length | Finish::CannotFeed) => why.unwrap_or_default(),
        _ => sentences(&[why.unwrap_or_default(), takeaway(seating, game, result)]),
    }
}

/// Praise for what won the game, or for its loser a kind word and what to look out for.
pub fn takeaway(seating: &Seating, game: &Game, result: GameResult) -> String {
    if let Some(side) = result::resigner(result) {
        return t!(result_resigned, who: seating.names[side]);
    }
    let hero = result.winner.unwrap_or(seating.bottom);
    let (who, you_lost) = (seating.names[hero].clone(), seating.is_you(hero.rival()));
    let is_oware = game.start().rules() == Rules::Oware;
    let lesson = match (Feat::best(game, hero), you_lost) {
        (None, _) if is_oware => t!(takeaway_two_or_three),
        (None, _) => t!(takeaway_go_again),
        (Some(Feat::Capture(seeds)), false) => t!(takeaway_captured, who, seeds),
        (Some(Feat::Chain(moves)), false) => t!(takeaway_chained, who, moves),
        (Some(Feat::Kept(seeds)), false) => t!(takeaway_kept, who, seeds),
        (Some(Feat::Capture(seeds)), true) if is_oware => t!(takeaway_was_run, seeds),
        (Some(Feat::Capture(seeds)), true) => t!(takeaway_was_captured, seeds: seeds - 1),
        (Some(Feat::Chain(moves)), true) => t!(takeaway_was_chained, who, moves),
        (Some(Feat::Kept(seeds)), true) => t!(takeaway_was_outlasted, who, seeds),
    };
    let kind_word = you_lost.then(|| t!(result_good_try));
    sentences(&[kind_word.unwrap_or_default(), lesson])
}

#[cfg(test)]
mod tests {
    use mancala_engine::Side;
    use mancala_words::Person;

    use super::*;
    use crate::testing::game;

    /// To South, and to North.
    fn said(start: &str, moves: &str) -> [String; 2] {
        let game = game(start, moves);
        let result = result::of(&game.position(), None).unwrap();
        Side::BOTH.map(|side| {
            let seating = Seating::you_against(side, Person::Named("Kofi".into()));
            sentences(&[title(&seating, result), takeaway(&seating, &game, result)])
        })
    }

    #[test]
    fn a_capture_is_praised_to_the_winner_and_explained_to_the_loser() {
        assert_eq!(
            said("1,0,0,0,0,3,20/0,0,0,0,4,0,20/s", "1"),
            [
                "You win! Your best capture took 5 seeds at once.",
                "Kofi wins Good try! One capture took 4 of your seeds. Guard your big piles."
            ]
        );
    }

    #[test]
    fn so_are_a_chain_and_seeds_kept_to_the_end() {
        let [chain, _] = said("0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", "656");
        assert_eq!(chain, "You win! You moved 3 times in one turn.");
        let [kept, _] = said("0,0,0,0,0,1,20/7,0,0,0,0,0,20/s", "6");
        assert!(kept.ends_with("Kofi kept the last 7 seeds. Save some for the end."));
    }

    #[test]
    fn an_ending_that_is_not_kalahs_is_explained_first() {
        let explained = |start, moves| {
            let game = game(start, moves);
            let result = result::of(&game.position(), None).unwrap();
            let seating = Seating::you_against(Side::South, Person::Friend);
            explanation(&seating, &game, result)
        };
        assert_eq!(
            explained("0,0,0,0,0,1,23/0,0,0,0,0,1,23/s/oware", "661122334455"),
            "The board has repeated, so each side keeps its row."
        );
        assert!(
            explained("1,0,0,0,0,3,20/1,0,0,0,0,0,23/s/mangala", "6")
                .starts_with("Your friend’s row is empty, which wins the last 2.")
        );
        assert_eq!(
            explained("0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", "656"),
            "You moved 3 times in one turn."
        );
    }

    #[test]
    fn oware_is_given_advice_of_its_own() {
        let advice = |start, moves, side| {
            let (game, seating) = (
                game(start, moves),
                Seating::you_against(side, Person::Rival),
            );
            takeaway(&seating, &game, result::of(&game.position(), None).unwrap())
        };
        assert_eq!(
            advice("4,4,0,0,0,2,20/1,2,0,0,0,1,14/s/oware", "6", Side::North),
            "Good try! One capture took 5 seeds. Guard your 1s and 2s."
        );
        assert_eq!(
            advice("4,4,0,0,0,1,23/1,0,0,0,0,1,14/s/oware", "6", Side::South),
            "Make 2 or 3 in a rival’s pit to capture it."
        );
    }

    #[test]
    fn a_quiet_draw_still_teaches_something() {
        let [draw, _] = said("0,0,0,0,0,1,23/1,0,0,0,0,0,23/s", "6");
        assert_eq!(
            draw,
            "It’s a draw! A move that ends in your store earns another."
        );
    }
}
