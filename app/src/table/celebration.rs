use leptos::prelude::*;
use mancala_model::playback::Cue;

use crate::services::App;

/// A handful of seeds thrown in the air.
pub fn celebration() -> AnyView {
    if !document().hidden() {
        App::get().prefs.cue(Cue::Win);
    }
    let seed = |_| {
        view! {
            <i class="seed">
                <i />
            </i>
        }
    };
    view! {
        <div class="celebration" aria-hidden="true">
            {(0..21).map(seed).collect_view()}
        </div>
    }
    .into_any()
}
