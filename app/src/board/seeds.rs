use leptos::prelude::*;

use super::BoardState;
use crate::ui::text;

/// Every seed is one element for the whole game, and only its transform changes.
#[component]
pub fn Seeds(state: BoardState) -> impl IntoView {
    let total = Memo::new(move |_| state.scene.read().seeds.len());
    let seed = move |index: usize| {
        let style = text(move || {
            let scene = state.scene.read();
            let Some(&place) = scene.seeds.get(index) else {
                return String::new();
            };
            let at = state.layout.read().seed(place, scene.hand_over);
            let (scale, layer) = if place.hollow.is_some() {
                ("1", 1)
            } else {
                ("1.14", 100)
            };
            let (glide, layer) = (
                state.glide_ms.get_untracked(),
                layer + u32::from(place.slot),
            );
            format!(
                "transform:translate({}px,{}px) scale({scale});z-index:{layer};transition-duration:{glide}ms",
                at.x, at.y
            )
        });
        view! { <i class="seed" prop:style=move || style.get() /> }
    };
    view! { <div class="seeds">{move || (0..total.get()).map(seed).collect_view().into_any()}</div> }
}
