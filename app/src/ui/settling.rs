//! Buttons that appear unasked take no press until the player could have seen them.

use leptos::prelude::*;
use mancala_model::input::SETTLING_MS;

use crate::browser::timer;

#[derive(Clone, Copy)]
pub struct Settling(Option<RwSignal<bool>>);

impl Settling {
    /// Holds back every button that the current component goes on to make.
    pub fn begin() {
        let is_new = RwSignal::new(true);
        timer::after(SETTLING_MS, move || is_new.set(false));
        provide_context(Self(Some(is_new)));
    }

    pub(super) fn here() -> Self {
        use_context().unwrap_or(Self(None))
    }

    pub(super) fn is_on(self) -> bool {
        self.0.is_some_and(|is_new| is_new.get())
    }
}
