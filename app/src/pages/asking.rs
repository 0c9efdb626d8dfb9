//! What is shown while the relay is being asked, and when it says no.

use leptos::prelude::*;
use mancala_words::t;

use crate::browser::timer;
use crate::ui::redraw;

/// A relay that is well has answered by now, even on a poor network.
const PATIENCE_MS: u32 = 3000;

/// A sign of life. It says what is happening, and soon that this is taking longer than it should.
pub fn waiting(doing: String) -> AnyView {
    let words = RwSignal::new(doing);
    timer::after(PATIENCE_MS, move || words.set(t!(online_slow_answer)));
    view! { <p class="asking" role="status" prop:textContent=move || words.get() /> }.into_any()
}

pub fn problem_line(problem: Memo<Option<String>>) -> AnyView {
    let line = |why| {
        view! {
            <p class="problem" role="alert">
                {why}
            </p>
        }
    };
    redraw(move || problem.get().map(line).into_any())
}
