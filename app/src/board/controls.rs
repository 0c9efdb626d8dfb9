//! What pointing at a pit, holding it and tapping it do.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use mancala_engine::{Hollow, Pit, Side, Sowing};
use mancala_model::input::{Blocked, Gesture, HOLD_MS, Tap, Turn};
use mancala_model::playback::ends_unseen;
use mancala_model::words::{play, preview};

use super::state::BoardState;
use crate::browser::clock;
use crate::browser::timer::Timer;
use crate::reactive::{flag, watch};
use crate::services::{App, Prefs};

#[derive(Clone, Copy)]
pub struct Controls {
    pub state: BoardState,
    playable: Memo<bool>,
    on_choose: Callback<(Side, Pit)>,
    /// The pit under the mouse, a held finger or the keyboard's focus.
    considered: RwSignal<Option<(Side, Pit)>>,
    gesture: StoredValue<Gesture>,
    hold: Timer,
    prefs: Prefs,
}

impl Controls {
    pub fn new(state: BoardState, playable: Memo<bool>, on_choose: Callback<(Side, Pit)>) -> Self {
        let controls = Self {
            state,
            playable,
            on_choose,
            considered: RwSignal::new(None),
            gesture: StoredValue::default(),
            hold: Timer::new(),
            prefs: App::get().prefs,
        };
        watch(move || {
            let sowing = controls
                .considered
                .get()
                .and_then(|pit| controls.preview(pit));
            if sowing != state.preview.get_untracked() {
                state.preview.set(sowing);
            }
        });
        let top_has_sown = flag(move || {
            let from = state.scene.read().from;
            from.is_some_and(|pit| pit.owner() != state.seating.read().bottom)
        });
        watch(move || {
            if top_has_sown.get() && !playable.get() {
                controls.gesture.write_value().turn_passed();
            }
        });
        let is_at_start = flag(move || state.scene.read().from.is_none());
        watch(move || {
            if is_at_start.get() {
                controls.gesture.write_value().turn_passed();
            }
        });
        controls
    }

    /// What choosing this pit would do, if it can be played.
    pub fn sowing(self, pit: (Side, Pit)) -> Option<Sowing> {
        self.playable.get().then(|| self.state.choice(pit))?
    }

    /// The same, for a player who wants to be shown.
    pub fn preview(self, pit: (Side, Pit)) -> Option<Sowing> {
        self.sowing(pit).filter(|_| self.prefs.get().preview)
    }

    /// What a screen reader hears after a pit's name: its preview, a warning, or why it is closed.
    pub fn description(self, pit: (Side, Pit)) -> Option<String> {
        let Some(sowing) = self.sowing(pit) else {
            let why = Turn::Yours.check(&self.state.position.get(), !self.playable.get(), pit);
            return (why == Err(Blocked::MustFeed)).then(|| play::blocked(Blocked::MustFeed));
        };
        let is_wanted = self.prefs.get().preview || ends_unseen(&sowing);
        is_wanted.then(|| preview::spoken(&self.state.seating.read(), &sowing))
    }

    pub fn consider(self, pit: (Side, Pit)) {
        self.considered.set(Some(pit));
    }

    /// The pointer or the focus has left `pit`, perhaps because the board itself is going.
    pub fn leave(self, pit: (Side, Pit)) {
        if self.considered.try_get_untracked().flatten() == Some(pit) {
            self.considered.set(None);
        }
    }

    pub fn press(self, pit: (Side, Pit)) {
        let playable = self.playable.get_untracked();
        self.gesture.write_value().press(playable);
        if self.prefs.now().preview {
            self.hold.set(HOLD_MS, move || {
                self.gesture.write_value().hold();
                self.consider(pit);
            });
        }
    }

    pub fn release(self) {
        self.hold.clear();
    }

    pub fn click(self, (side, pit): (Side, Pit), event: &MouseEvent) {
        self.release();
        let (hollow, clicks) = (Hollow::Pit(side, pit), event.detail());
        let tap = self
            .gesture
            .write_value()
            .tap(hollow, clicks, clock::now_ms());
        match tap {
            Tap::Sow => self.on_choose.run((side, pit)),
            Tap::Ignore => {}
            // The tap goes on to the board, which skips.
            Tap::Skip => return,
        }
        event.stop_propagation();
    }
}
