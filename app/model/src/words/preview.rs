//! What is said of a move before it is made.

use mancala_engine::{Finish, Hollow, Sowing, Step};
use mancala_words::t;

use super::captions::lifts_and_stored;
use super::join::{facts, sentences};
use super::play::{full_stop, pit_number};
use crate::playback::ends_unseen;
use crate::seating::Seating;

/// What a sowing would bring, if anything, in few enough words to go on the board.
pub fn promise(sowing: &Sowing) -> String {
    let (mut gain, mut rest) = (String::new(), String::new());
    if let (2.., seeds @ 1..) = lifts_and_stored(sowing) {
        gain = t!(board_will_store, seeds);
    } else if let Some(seeds) = sowing.captured() {
        gain = t!(board_will_capture, seeds);
    }
    for step in sowing.steps() {
        match *step {
            Step::Spare { .. } => gain = t!(board_no_capture),
            Step::Claim { side, seeds } if side == sowing.side() => {
                rest = t!(board_will_claim, seeds);
            }
            Step::Claim { seeds, .. } => rest = t!(board_will_give_away, seeds),
            _ => {}
        }
    }
    let next = match sowing.finish() {
        Some(Finish::Repetition) => t!(board_will_repeat),
        Some(_) => t!(board_will_end),
        None if sowing.gives_extra_turn() => t!(board_will_go_again),
        None => String::new(),
    };
    facts(&[gain, next, rest])
}

/// The same for a screen reader, with where the arrow ends.
pub fn spoken(seating: &Seating, sowing: &Sowing) -> String {
    let promise = promise(sowing);
    let Hollow::Pit(side, pit) = sowing.landing() else {
        return promise;
    };
    let landing = t!(board_will_land, who: seating.names[side], pit: seating.on_screen(side, pit));
    if promise.is_empty() {
        return landing;
    }
    sentences(&[full_stop(promise), landing])
}

/// For the status, if any of `choices` ends the game in a way that the board does not show: the
/// numbers of those pits, and the warning.
pub fn warning(seating: &Seating, choices: &[Sowing]) -> Option<[String; 2]> {
    let (mut pits, mut warning) = (Vec::new(), None);
    for sowing in choices.iter().filter(|sowing| ends_unseen(sowing)) {
        pits.push(pit_number(seating, sowing.side(), sowing.pit()));
        warning = Some(match sowing.finish() {
            Some(Finish::Length) => t!(game_last_move),
            _ => t!(game_would_repeat),
        });
    }
    Some([sentences(&pits), warning?])
}

#[cfg(test)]
mod tests {
    use mancala_engine::Side;
    use mancala_words::Person;

    use super::*;
    use crate::playback::Playback;
    use crate::testing::{game, pit};

    fn seating() -> Seating {
        Seating::you_against(Side::South, Person::Named("Kofi".into()))
    }

    #[test]
    fn a_preview_says_what_each_game_would_take_and_where_it_would_end() {
        for (start, number, said) in [
            ("4", 1, "Lands in your pit 5."),
            ("4", 3, "Go again"),
            ("4/oware", 3, "Lands in Kofi’s pit 6."),
            ("4/mangala", 3, "Lands in your pit 6."),
            (
                "1,0,0,1,1,0,0/0,0,0,0,0,2,0/s/avalanche",
                4,
                "Store 1 · Go again",
            ),
            (
                "4,4,4,4,4,3,0/1,2,1,4,4,4,0/s/oware",
                6,
                "Capture 7. Lands in Kofi’s pit 4.",
            ),
            (
                "4,4,4,4,4,2,0/1,2,0,0,0,0,0/s/oware",
                6,
                "No capture. Lands in Kofi’s pit 5.",
            ),
            (
                "0,0,0,0,0,1,20/4,0,0,0,0,0,23/s/mangala",
                6,
                "Ends the game · Take the last 4",
            ),
            (
                "1,0,0,0,0,3,20/1,0,0,0,0,0,23/s/mangala",
                6,
                "Capture 2 · Ends the game · Give away 2. Lands in Kofi’s pit 6.",
            ),
            (
                "1,0,0,0,0,3,0/1,0,0,0,0,0,0/s/empty-capture",
                1,
                "Capture 1. Lands in your pit 2.",
            ),
        ] {
            let sowing = game(start, "").preview(pit(number)).unwrap();
            assert_eq!(spoken(&seating(), &sowing), said, "{start}");
        }
    }

    #[test]
    fn a_repetition_is_warned_of_just_before_it_can_happen() {
        let choices =
            |moves| Playback::new(game("0,0,0,0,0,1,23/0,0,0,0,0,1,23/s/oware", moves)).choices();
        assert_eq!(warning(&seating(), &choices("6611223344")), None);
        let last = choices("66112233445");
        assert_eq!(promise(&last[0]), "Repeats, and ends the game");
        assert_eq!(
            warning(&seating(), &last).unwrap(),
            [
                "Pit 2.",
                "Careful! A marked pit brings back an earlier board, and that ends the game."
            ]
        );
    }
}
