//! Who sits where on this screen, and what they are called.

use mancala_engine::{BySide, Pit, Side};
use mancala_words::Person;

/// In characters: a sentence about a longer name would not fit a small phone.
const LONGEST_NAME: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// The side whose row is at the bottom.
    pub bottom: Side,
    pub names: BySide<Person>,
}

impl Seating {
    /// Both sides by their own names, for two people at one screen and for onlookers.
    pub fn neutral(bottom: Side) -> Self {
        Self {
            bottom,
            names: BySide::from_fn(side_name),
        }
    }

    pub fn you_against(you: Side, rival: Person) -> Self {
        let mut names = BySide::from_fn(|_| Person::You);
        names[you.rival()] = rival;
        Self { bottom: you, names }
    }

    pub fn is_you(&self, side: Side) -> bool {
        self.names[side] == Person::You
    }

    /// Turns a pit into its number from the left of the screen, or the other way round.
    pub fn on_screen(&self, side: Side, pit: Pit) -> Pit {
        if side == self.bottom {
            pit
        } else {
            pit.opposite()
        }
    }
}

pub fn side_name(side: Side) -> Person {
    match side {
        Side::South => Person::South,
        Side::North => Person::North,
    }
}

/// A name that a player gave, cut short if need be.
pub fn given_name(name: &str) -> Person {
    if name.chars().count() <= LONGEST_NAME {
        return Person::Named(name.into());
    }
    let start: String = name.chars().take(LONGEST_NAME - 2).collect();
    Person::Named(format!("{}…", start.trim_end()))
}
