//! What is said of a move that has been made. All of it is read from the sowing's steps.

use mancala_engine::{Finish, Hollow, Sowing, Step};
use mancala_words::t;

use super::join::sentences;
use super::play::pit_number;
use crate::seating::Seating;

/// One sentence for a sowing however long, and another if it ends the game.
pub fn sowing(seating: &Seating, sowing: &Sowing) -> String {
    let deed = deed(seating, sowing).unwrap_or_else(|| plain_move(seating, sowing));
    sentences(&[deed, ending(seating, sowing)])
}

/// What a screen reader hears before that: the pit, and its seeds if the sentence leaves them out.
pub fn pit_sown(seating: &Seating, sowing: &Sowing) -> String {
    let (side, pit) = (sowing.side(), sowing.pit());
    if deed(seating, sowing).is_none() {
        return pit_number(seating, side, pit);
    }
    t!(board_pit_held, pit: seating.on_screen(side, pit), seeds: handful(sowing))
}

/// How often the hand was filled, and how many seeds it left in the store.
pub(super) fn lifts_and_stored(sowing: &Sowing) -> (usize, usize) {
    let (mut lifts, mut stored) = (1, 0);
    for step in sowing.steps() {
        match step {
            Step::LiftAgain { .. } => lifts += 1,
            Step::Drop {
                into: Hollow::Store(_),
            } => stored += 1,
            _ => {}
        }
    }
    (lifts, stored)
}

/// Whatever the sowing did besides moving a handful on.
fn deed(seating: &Seating, sowing: &Sowing) -> Option<String> {
    let who = seating.names[sowing.side()].clone();
    let (mut pits, mut is_own) = (0_u8, false);
    for step in sowing.steps() {
        match *step {
            Step::Capture { seeds, .. } => return Some(t!(game_captured, who, seeds)),
            Step::Spare { .. } => return Some(t!(game_spared, who)),
            Step::Take { from, .. } => (pits, is_own) = (pits + 1, from.owner() == sowing.side()),
            _ => {}
        }
    }
    let ((lifts, stored), again) = (lifts_and_stored(sowing), sowing.gives_extra_turn());
    Some(match sowing.captured() {
        Some(_) if is_own => t!(game_took_lone_seed, who),
        Some(seeds) if pits == 1 => t!(game_took_pit, who, seeds),
        Some(seeds) => t!(game_took_run, who, seeds, pits),
        None if lifts > 1 && again => t!(game_lifted_and_goes_again, who, lifts, stored),
        None if lifts > 1 => t!(game_lifted, who, lifts, stored),
        None if again => t!(game_goes_again, who),
        None => return None,
    })
}

fn plain_move(seating: &Seating, sowing: &Sowing) -> String {
    let (who, seeds) = (seating.names[sowing.side()].clone(), handful(sowing));
    let pit = Hollow::Pit(sowing.side(), sowing.pit());
    if sowing.steps().get(1) == Some(&Step::Drop { into: pit }) {
        t!(game_left_one, who, seeds: seeds - 1)
    } else if sowing.steps().contains(&Step::PassOver { pit }) {
        t!(game_passed_over, who, seeds)
    } else {
        t!(game_moved, who, seeds)
    }
}

fn handful(sowing: &Sowing) -> u8 {
    let pit = Hollow::Pit(sowing.side(), sowing.pit());
    sowing.before().seeds(pit)
}

/// Why the game ended, or else who keeps what was left.
fn ending(seating: &Seating, sowing: &Sowing) -> String {
    let kept = sowing.steps().iter().find_map(|step| match *step {
        Step::Sweep { side, seeds } => Some(t!(game_banked, who: seating.names[side], seeds)),
        _ => None,
    });
    why_it_ended(seating, sowing).or(kept).unwrap_or_default()
}

/// The reason, unless it is the plain one: a row is empty, and the other's owner keeps the rest.
pub(super) fn why_it_ended(seating: &Seating, sowing: &Sowing) -> Option<String> {
    let name = |side| &seating.names[side];
    Some(match (sowing.finish()?, *sowing.steps().last()?) {
        (Finish::Repetition, _) => t!(game_repeated),
        (Finish::Length, _) => t!(game_too_long),
        (Finish::Majority, _) => t!(game_over_half, who: name(sowing.side()).clone()),
        (Finish::CannotFeed, _) => t!(game_cannot_feed, who: name(sowing.side().rival()).clone()),
        (_, Step::Claim { side, seeds }) => t!(game_claimed, who: name(side).clone(), seeds),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Game, Moves, Side};
    use mancala_words::Person;

    use super::*;
    use crate::testing::game;

    /// The last move's caption, to South and to North.
    fn told(game: &Game) -> [String; 2] {
        let last = game.sowings().last().unwrap();
        Side::BOTH.map(|you| {
            let seating = Seating::you_against(you, Person::Named("Kofi".into()));
            sowing(&seating, &last)
        })
    }

    fn told_to_south(start: &str, moves: &str) -> String {
        told(&game(start, moves))[0].clone()
    }

    #[test]
    fn an_avalanche_is_one_sentence_however_many_lifts_it_has() {
        assert_eq!(
            told(&game("0,0,1,1,0,0,0/0,0,0,0,0,2,0/s/avalanche", "3")),
            ["You picked up 2 times.", "Kofi picked up 2 times."]
        );
        assert_eq!(
            told(&game("1,0,0,1,1,0,0/0,0,0,0,0,2,0/s/avalanche", "4")),
            [
                "You picked up 2 times, stored 1, and go again!",
                "Kofi picked up 2 times, stored 1, and goes again."
            ]
        );
        assert_eq!(
            told_to_south("1,0,0,0,1,1,0/0,0,0,0,0,2,0/s/avalanche", "5"),
            "You picked up 2 times, and stored 1."
        );
    }

    #[test]
    fn oware_tells_its_run_its_spared_row_and_its_passed_over_pit() {
        for (start, caption) in [
            (
                "4,4,4,4,4,3,0/1,2,1,4,4,4,0",
                "You captured 7 from 3 pits in a row.",
            ),
            (
                "4,4,4,4,4,1,0/1,2,1,4,4,4,0",
                "You made a pit of 2, and captured it.",
            ),
            (
                "4,4,4,4,4,2,0/1,2,0,0,0,0,0",
                "You may not take a whole row, so you capture nothing.",
            ),
            (
                "4,4,4,4,4,12,0/4,4,4,4,4,4,0",
                "You moved 12 seeds, and passed over the starting pit.",
            ),
        ] {
            assert_eq!(told_to_south(&format!("{start}/s/oware"), "6"), caption);
        }
    }

    #[test]
    fn each_of_owares_endings_is_explained() {
        assert_eq!(
            told(&game("1,0,0,0,0,1,23/1,2,0,0,0,0,20/s/oware", "6"))[1],
            "Kofi made a pit of 2, and captured it. Kofi has over half the seeds."
        );
        assert_eq!(
            told_to_south("0,0,0,0,0,1,23/1,0,0,0,0,0,23/s/oware", "6"),
            "You may not take a whole row, so you capture nothing. \
             Kofi can’t give any seeds, and so keeps the rest."
        );
        assert_eq!(
            told_to_south("0,0,0,0,0,1,23/0,0,0,0,0,1,23/s/oware", "661122334455"),
            "Kofi moved 1 seed. The board has repeated, so each side keeps its row."
        );
        let longest = include_str!("../../../../engine/tests/vectors/longest-oware.txt");
        let moves = longest
            .split_whitespace()
            .find(|it| it.len() == Game::MAX_PLY);
        let moves: Moves = moves.unwrap().parse().unwrap();
        let game = Game::replay("4/oware".parse().unwrap(), &moves).unwrap();
        assert!(told(&game)[0].ends_with("The moves have run out, so each side keeps its row."));
    }

    #[test]
    fn mangala_tells_its_first_seed_its_even_pit_and_its_reversed_ending() {
        assert_eq!(
            told_to_south("4/mangala", "1"),
            "You left 1 seed behind, and moved 3."
        );
        assert_eq!(
            told_to_south("4,4,4,4,4,3,0/3,4,4,4,4,4,0/s/mangala", "6"),
            "You made a pit of 4, and captured it."
        );
        assert_eq!(
            told(&game("0,0,0,0,0,1,20/4,0,0,0,0,0,23/s/mangala", "6")),
            [
                "You moved 1 seed. Your row is empty, which wins the last 4.",
                "Kofi moved 1 seed. Kofi’s row is empty, which wins the last 4."
            ]
        );
    }

    #[test]
    fn a_lone_seed_is_stored_in_empty_capture() {
        assert_eq!(
            told_to_south("1,0,0,0,0,3,0/1,0,0,0,0,0,0/s/empty-capture", "1"),
            "You landed in an empty pit, and stored that seed."
        );
    }
}
