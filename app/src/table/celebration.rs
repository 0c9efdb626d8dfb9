use leptos::prelude::*;
use mancala_model::playback::Cue;

use crate::services::App;

/// Stars, thrown in the air.
pub fn celebration() -> AnyView {
    if !document().hidden() {
        App::get().prefs.cue(Cue::Win);
    }
    view! {
        <div class="celebration" aria-hidden="true">
            {(0..15).map(|_| view! { <i /> }).collect_view()}
        </div>
    }
    .into_any()
}
