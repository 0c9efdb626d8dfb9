//! Today's date.

use leptos::prelude::*;
use mancala_model::calendar::Day;

use crate::browser::{clock, events, timer};
use crate::reactive::{memo, watch};

/// Timers stand still while a device sleeps, and know nothing of a change of time zone.
const LOOK_AGAIN_MS: u32 = 60_000;

/// The local date, which turns at midnight for as long as the current component lasts.
pub fn today() -> Memo<Day> {
    let today = RwSignal::new(Day::at(clock::local_ms()));
    let look = move || today.set(Day::at(clock::local_ms()));
    watch(move || {
        today.track();
        let wait = Day::ms_until_midnight(clock::local_ms()).min(LOOK_AGAIN_MS);
        timer::after(wait, look);
    });
    events::listen(&document(), "visibilitychange", move |_| look());
    memo(move || today.get())
}
