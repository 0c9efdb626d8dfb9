//! Tells a press that was aimed from one that landed on whatever had just appeared.

/// A second press this soon was made before its maker had seen what the first one did.
const SECOND_PRESS_MS: u32 = 400;
/// How long something that appears unasked takes no presses.
pub const SETTLING_MS: u32 = 900;

/// How far apart the halves of a double press can be, in CSS pixels.
const FINGER_SLIP: i32 = 36;
const MOUSE_SLIP: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub x: i32,
    pub y: i32,
    pub is_mouse: bool,
    /// The browser's count of quick clicks on one spot, which follows the system's settings.
    pub clicks: i32,
}

/// One use of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub at_ms: u64,
    /// `None` for Enter or Space.
    pub pointer: Option<Pointer>,
}

impl Press {
    /// Whether this press, on another control than `first`, only repeats it. `first_has_gone`
    /// says that the control under `first` has been removed or covered.
    pub fn repeats(self, first: Self, first_has_gone: bool) -> bool {
        let is_soon = self.at_ms.abs_diff(first.at_ms) < SECOND_PRESS_MS.into();
        match (first.pointer, self.pointer) {
            (Some(first), Some(second)) => second.clicks > 1 || is_soon && second.is_near(first),
            (None, None) => is_soon && first_has_gone,
            _ => false,
        }
    }
}

impl Pointer {
    fn is_near(self, other: Self) -> bool {
        let slip = if self.is_mouse {
            MOUSE_SLIP
        } else {
            FINGER_SLIP
        };
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= slip
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(at_ms: u64, x: i32, is_mouse: bool, clicks: i32) -> Press {
        let pointer = Pointer {
            x,
            y: 0,
            is_mouse,
            clicks,
        };
        Press {
            at_ms,
            pointer: Some(pointer),
        }
    }

    #[test]
    fn a_second_tap_repeats_the_first_only_if_it_is_soon_and_near() {
        let first = press(0, 0, false, 1);
        assert!(press(150, 30, false, 1).repeats(first, false));
        assert!(!press(150, 44, false, 1).repeats(first, true));
        assert!(!press(400, 0, false, 1).repeats(first, true));
        assert!(!press(150, 30, true, 1).repeats(first, true));
    }

    #[test]
    fn a_double_click_is_as_slow_as_the_system_allows() {
        assert!(press(800, 0, true, 2).repeats(press(0, 0, true, 1), false));
    }

    #[test]
    fn a_second_enter_repeats_the_first_if_the_focus_was_moved_for_it() {
        let enter = |at_ms| Press {
            at_ms,
            pointer: None,
        };
        assert!(enter(150).repeats(enter(0), true));
        assert!(!enter(150).repeats(enter(0), false));
        assert!(!enter(400).repeats(enter(0), true));
    }
}
