//! What lessons, puzzles and the help share.

mod games;
mod pictures;
mod saved;

pub use games::game_links;
use leptos::prelude::*;
use mancala_engine::Pit;
pub use pictures::{lesson_picture, theme_picture};
pub use saved::Saved;

use crate::reactive::watch;
use crate::services::App;
use crate::table::Animator;

/// Keeps the hand and the arrow on whatever pit `wanted` gives, whenever the seeds are at rest.
pub fn point(animator: Animator, wanted: impl Fn() -> Option<Pit> + 'static) {
    watch(move || {
        let pit = wanted().filter(|_| !animator.busy.get());
        let sowing = pit.and_then(|pit| animator.game().preview(pit).ok());
        animator.board.suggested.set(pit);
        animator.board.guide.set(sowing);
    });
}

/// The line above the board, which the voice reads at each change.
pub fn coaching(says: Memo<String>) -> AnyView {
    let prefs = App::get().prefs;
    watch(move || {
        let says = says.get();
        untrack(|| prefs.speak(&says));
    });
    view! { <p aria-live="polite" prop:textContent=says /> }.into_any()
}
