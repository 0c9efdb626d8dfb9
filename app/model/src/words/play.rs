//! What is said about a game as it is played. Pits go by their numbers on the screen.

use mancala_engine::{Hollow, Pit, Position, Side, Sowing, Step};

use super::{FRIEND, count};
use crate::playback::Gain;
use crate::seating::{Name, Seating};

pub fn seeds(number: u8) -> String {
    count(number.into(), "seed")
}

pub fn name(seating: &Seating, side: Side) -> &str {
    match &seating.names[side] {
        Name::You => "You",
        Name::Other(name) => name,
    }
}

/// As [`name`], for the middle of a sentence.
pub(super) fn name_within(seating: &Seating, side: Side) -> &str {
    match name(seating, side) {
        "You" => "you",
        FRIEND => "your friend",
        name => name,
    }
}

/// `Your` or `Kofi’s`, to begin a sentence.
fn whose(seating: &Seating, side: Side) -> String {
    match &seating.names[side] {
        Name::You => "Your".into(),
        Name::Other(name) => format!("{name}’s"),
    }
}

/// `You win` or `Kofi wins`.
pub(super) fn does(seating: &Seating, side: Side, verb: &str) -> String {
    let ending = if seating.is_you(side) { "" } else { "s" };
    format!("{} {verb}{ending}", name(seating, side))
}

/// As [`does`], for the middle of a sentence.
pub(super) fn then_does(seating: &Seating, side: Side, verb: &str) -> String {
    let ending = if seating.is_you(side) { "" } else { "s" };
    format!("{} {verb}{ending}", name_within(seating, side))
}

pub fn turn(seating: &Seating, side: Side) -> String {
    format!("{} turn", whose(seating, side))
}

pub fn result(seating: &Seating, position: &Position, resigned: Option<Side>) -> String {
    if let Some(loser) = resigned {
        return format!(
            "{} resigned. {}",
            name(seating, loser),
            does(seating, loser.rival(), "win")
        );
    }
    let Some(winner) = position.winner() else {
        return format!("A draw, {0} to {0}", position.store(Side::South));
    };
    let (more, fewer) = (position.store(winner), position.store(winner.rival()));
    format!("{}, {more} to {fewer}", does(seating, winner, "win"))
}

/// Whose turn it is, or how the game ended.
pub fn state(seating: &Seating, position: &Position, resigned: Option<Side>) -> String {
    match position.to_move() {
        Some(side) if resigned.is_none() => turn(seating, side),
        _ => {
            let winner = resigned.map(Side::rival).or(position.winner());
            let lost = winner.is_some_and(|winner| seating.is_you(winner.rival()));
            result(seating, position, resigned) + if lost { ". Good game!" } else { "" }
        }
    }
}

/// One sentence for one sowing.
pub fn sowing(seating: &Seating, sowing: &Sowing) -> String {
    let side = sowing.side();
    let mut sentence = String::new();
    let mut joint = ", ending the game: ";
    for step in sowing.steps() {
        sentence += &match *step {
            Step::Lift { seeds: lifted, .. } => {
                let pit = seating.on_screen(side, sowing.pit());
                format!(
                    "{} sowed {} from pit {pit}",
                    name(seating, side),
                    seeds(lifted)
                )
            }
            Step::Capture { seeds, .. } => format!(" and captured {seeds}"),
            Step::ExtraTurn if seating.is_you(side) => ", the last in your store: go again".into(),
            Step::ExtraTurn => ", the last in the store, and goes again".into(),
            Step::Sweep { side, seeds } => {
                let banks = then_does(seating, side, "bank");
                format!(
                    "{}{banks} the {seeds} left",
                    std::mem::replace(&mut joint, " and ")
                )
            }
            _ => continue,
        };
    }
    sentence + "."
}

/// A hollow's spoken name.
pub fn hollow(seating: &Seating, hollow: Hollow, held: u8) -> String {
    let held = if held == 0 {
        "empty".into()
    } else {
        seeds(held)
    };
    let whose = whose(seating, hollow.owner());
    match hollow {
        Hollow::Pit(side, pit) => format!("{whose} pit {}, {held}", seating.on_screen(side, pit)),
        Hollow::Store(_) => format!("{whose} store, {held}"),
    }
}

/// The whole position, for reading aloud.
pub fn board(seating: &Seating, position: &Position) -> String {
    let half = |side| {
        let count = |number| {
            position
                .seeds(Hollow::Pit(side, seating.on_screen(side, number)))
                .to_string()
        };
        let (whose, row) = (whose(seating, side), Pit::ALL.map(count).join(", "));
        format!(
            "{whose} pits, left to right: {row}. {whose} store: {}.",
            position.store(side)
        )
    };
    format!("{} {}", half(seating.bottom), half(seating.bottom.rival()))
}

/// What a sowing would bring, if anything.
pub fn promise(sowing: &Sowing) -> Option<String> {
    match sowing.captured() {
        Some(seeds) => Some(format!("captures {seeds}")),
        None if sowing.gives_extra_turn() => Some("extra turn".into()),
        None => sowing.after().is_over().then(|| "ends the game".into()),
    }
}

/// The label on the hollow where a previewed sowing ends.
pub fn preview(sowing: &Sowing) -> String {
    promise(sowing).unwrap_or_else(|| "last seed".into())
}

pub fn gain(gain: Gain) -> String {
    match gain {
        Gain::ExtraTurn => "Go again".into(),
        Gain::Seeds(seeds) => format!("+{seeds}"),
    }
}

pub const NO_MOVE_YET: &str = "Nobody has sown yet.";
pub const TAKEN_BACK: &str = "The move was taken back.";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    fn told(you: Side, start: &str, moves: &str) -> (String, String) {
        let (seating, game) = (Seating::you_against(you, "Kofi"), game(start, moves));
        (
            sowing(&seating, &game.sowings().last().unwrap()),
            state(&seating, &game.position(), None),
        )
    }

    #[test]
    fn each_seat_hears_its_own_names_and_pit_numbers() {
        assert_eq!(
            told(Side::South, "4", "1"),
            ("You sowed 4 seeds from pit 1.".into(), "Kofi’s turn".into())
        );
        assert_eq!(
            told(Side::North, "4", "1"),
            ("Kofi sowed 4 seeds from pit 6.".into(), "Your turn".into())
        );
    }

    #[test]
    fn the_winner_is_named_after_the_rows_are_banked() {
        let (move_, end) = told(Side::South, "0,0,0,0,0,1,23/4,0,0,0,0,0,20/s", "6");
        assert_eq!(
            move_,
            "You sowed 1 seed from pit 6, ending the game: Kofi banks the 4 left."
        );
        assert_eq!(end, "A draw, 24 to 24");
    }

    #[test]
    fn a_capture_and_the_banking_are_both_explained() {
        let (move_, end) = told(Side::South, "1,0,0,0,0,3,20/0,0,0,0,4,0,20/s", "1");
        assert_eq!(
            move_,
            "You sowed 1 seed from pit 1 and captured 5, ending the game: you bank the 3 left."
        );
        assert_eq!(end, "You win, 28 to 20");
    }

    #[test]
    fn the_top_row_is_read_from_the_left_of_the_screen() {
        let position = "1,2,3,4,5,6,7/0,0,0,0,1,2,9/s".parse().unwrap();
        assert_eq!(
            board(&Seating::you_against(Side::South, "Kofi"), &position),
            "Your pits, left to right: 1, 2, 3, 4, 5, 6. Your store: 7. \
             Kofi’s pits, left to right: 2, 1, 0, 0, 0, 0. Kofi’s store: 9."
        );
    }
}
