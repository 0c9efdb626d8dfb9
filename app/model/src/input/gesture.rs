//! Tells one tap on a pit from a double tap, a hold, or a tap that only meant to skip.

use mancala_engine::Hollow;

/// A press this long shows the preview, and letting go does not sow.
pub const HOLD_MS: u32 = 450;
const DOUBLE_TAP_MS: u64 = 300;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture {
    spent: bool,
    last_tap: Option<(Hollow, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Sow,
    /// It was a hold, or began while the board was not this player's to play.
    Skip,
    Ignore,
}

impl Gesture {
    /// A finger or the mouse comes down on a pit. `playable` is true of the board as a whole.
    pub fn press(&mut self, playable: bool) {
        self.spent = !playable;
    }

    pub fn hold(&mut self) {
        self.spent = true;
    }

    /// `clicks` is the browser's count of quick clicks on one spot; 0 means no pointer was used.
    pub fn tap(&mut self, pit: Hollow, clicks: i32, now_ms: u64) -> Tap {
        let spent = std::mem::take(&mut self.spent);
        if clicks == 0 {
            return Tap::Sow;
        }
        let again = |(last, at): (Hollow, u64)| last == pit && now_ms.abs_diff(at) < DOUBLE_TAP_MS;
        if self.last_tap.replace((pit, now_ms)).is_some_and(again) {
            Tap::Ignore
        } else if spent || clicks > 1 {
            Tap::Skip
        } else {
            Tap::Sow
        }
    }

    /// The other side has sown, or the board has been set up again, so a tap on the same pit is a
    /// new move however soon it comes.
    pub fn turn_passed(&mut self) {
        self.last_tap = None;
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::Side;

    use super::*;
    use crate::testing::pit;

    #[test]
    fn one_gesture_is_one_sowing() {
        let [first, second] = [1, 2].map(|number| Hollow::Pit(Side::South, pit(number)));
        let mut gesture = Gesture::default();
        assert_eq!(gesture.tap(first, 1, 1000), Tap::Sow);
        assert_eq!(gesture.tap(first, 1, 1100), Tap::Ignore);
        assert_eq!(gesture.tap(second, 1, 1150), Tap::Sow);
        assert_eq!(gesture.tap(second, 2, 1600), Tap::Skip);
    }

    #[test]
    fn a_hold_or_a_press_during_a_sowing_never_sows() {
        let hollow = Hollow::Pit(Side::South, pit(1));
        let mut gesture = Gesture::default();
        gesture.press(true);
        gesture.hold();
        assert_eq!(gesture.tap(hollow, 1, 1000), Tap::Skip);
        gesture.press(false);
        assert_eq!(gesture.tap(hollow, 1, 2000), Tap::Skip);
        gesture.press(true);
        assert_eq!(gesture.tap(hollow, 1, 3000), Tap::Sow);
    }
}
