use leptos::prelude::*;

use super::narrator::Narrator;
use crate::reactive::text;

/// The status again, and some `buttons`, turned to face the player across the table.
pub fn far_side(
    narrator: Narrator,
    headline: Memo<String>,
    note: Option<Memo<String>>,
    buttons: AnyView,
) -> AnyView {
    let caption = text(move || narrator.latest().map(|line| line.text).unwrap_or_default());
    view! {
        <div class="far-side">
            <div aria-hidden="true">
                <p class="headline" prop:textContent=headline />
                <p class="caption" prop:textContent=caption />
            </div>
            {buttons}
            {note.map(|note| view! { <p class="small" aria-hidden="true" prop:textContent=note /> })}
        </div>
    }
    .into_any()
}
