//! What a key press means on a board.

use mancala_engine::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A pit by its number from the left of the screen.
    Pit(Pit),
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    Skip,
    ReadBoard,
    RepeatMove,
    Undo,
    Hint,
    Mute,
    Help,
}

impl Key {
    /// `key` is the character typed and `code` the physical key, as in a `KeyboardEvent`.
    pub fn from_event(key: &str, code: &str) -> Option<Self> {
        if key == "?" {
            return Some(Self::Help);
        }
        // An AZERTY keyboard types & é " ' ( - on its digit keys, so their place counts too.
        let place = code
            .strip_prefix("Digit")
            .or_else(|| code.strip_prefix("Numpad"));
        if let Some(number) = key.parse().ok().or_else(|| place?.parse().ok()) {
            return Pit::new(number).map(Self::Pit);
        }
        Some(match key {
            "ArrowLeft" => Self::Left,
            "ArrowRight" => Self::Right,
            "ArrowUp" => Self::Up,
            "ArrowDown" => Self::Down,
            "Home" => Self::First,
            "End" => Self::Last,
            "Escape" => Self::Skip,
            "b" | "B" => Self::ReadBoard,
            "r" | "R" => Self::RepeatMove,
            "u" | "U" => Self::Undo,
            "h" | "H" => Self::Hint,
            "m" | "M" => Self::Mute,
            _ => return None,
        })
    }

    /// Whether it types a character. Speech input sets those off by accident, so players can
    /// switch them off.
    pub fn is_character(self) -> bool {
        !self.moves() && self != Self::Skip
    }

    /// Whether it moves about, and so may repeat while it is held.
    pub fn moves(self) -> bool {
        matches!(
            self,
            Self::Left | Self::Right | Self::Up | Self::Down | Self::First | Self::Last
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::pit;

    #[test]
    fn digits_are_found_on_any_layout() {
        for (key, code) in [
            ("2", "Digit2"),
            ("é", "Digit2"),
            ("2", "Numpad2"),
            ("2", ""),
        ] {
            assert_eq!(Key::from_event(key, code), Some(Key::Pit(pit(2))));
        }
        assert_eq!(Key::from_event("7", "Digit7"), None);
        assert_eq!(Key::from_event("Enter", "NumpadEnter"), None);
    }
}
