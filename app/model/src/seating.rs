//! Who sits where on this screen, and what they are called.

use mancala_engine::{BySide, Pit, Side};

use crate::keys::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// The one person at this screen.
    You,
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// The side whose row is at the bottom.
    pub bottom: Side,
    pub names: BySide<Name>,
}

impl Seating {
    /// Both sides by their own names, for two people at one screen and for onlookers.
    pub fn neutral(bottom: Side) -> Self {
        Self {
            bottom,
            names: BySide::from_fn(|side| Name::Other(side.to_string())),
        }
    }

    pub fn you_against(you: Side, rival: &str) -> Self {
        let name = |side| {
            if side == you {
                Name::You
            } else {
                Name::Other(rival.into())
            }
        };
        Self {
            bottom: you,
            names: BySide::from_fn(name),
        }
    }

    pub fn is_you(&self, side: Side) -> bool {
        self.names[side] == Name::You
    }

    /// Turns a pit into its number from the left of the screen, or the other way round.
    pub fn on_screen(&self, side: Side, pit: Pit) -> Pit {
        if side == self.bottom {
            pit
        } else {
            pit.opposite()
        }
    }

    /// The pit that an arrow key leads to.
    pub fn neighbour(&self, side: Side, pit: Pit, key: Key) -> (Side, Pit) {
        let number = self.on_screen(side, pit).number();
        let (side, number) = match key {
            Key::Left => (side, number - 1),
            Key::Right => (side, number + 1),
            Key::Up => (self.bottom.rival(), number),
            Key::Down => (self.bottom, number),
            Key::First => (side, 1),
            Key::Last => (side, 6),
            _ => (side, number),
        };
        (
            side,
            Pit::new(number).map_or(pit, |number| self.on_screen(side, number)),
        )
    }
}
