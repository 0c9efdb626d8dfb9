use leptos::prelude::*;
use mancala_model::layout::Point;
use mancala_model::playback::Place;

use super::state::BoardState;
use crate::reactive::{memo, watch};
use crate::ui::redraw;

/// Every seed is one element for the whole game, and only its transform changes.
#[component]
pub fn Seeds(state: BoardState) -> impl IntoView {
    let total = memo(move || state.scene.read().seeds.len());
    view! { <div class="seeds">{redraw(move || seeds(state, total.get()))}</div> }
}

/// One effect moves them all, since waking one for each seed would not fit in a slow phone's frame.
fn seeds(state: BoardState, total: usize) -> AnyView {
    let styles: Vec<_> = (0..total).map(|_| RwSignal::new(String::new())).collect();
    let views: Vec<_> = styles.iter().map(|&style| seed(style)).collect();
    let mut shown = vec![None; total];
    watch(move || {
        let (scene, layout) = (state.scene.read(), state.layout.read());
        let glide_ms = state.glide_ms.get_untracked();
        for ((&place, style), shown) in scene.seeds.iter().zip(&styles).zip(&mut shown) {
            let at = layout.seed(place, scene.hand_over);
            if shown.replace((place, at)) != Some((place, at)) {
                style.set(css(place, at, glide_ms));
            }
        }
    });
    views.into_any()
}

fn seed(style: RwSignal<String>) -> AnyView {
    view! {
        <i class="seed" prop:style=move || style.get()>
            <i />
        </i>
    }
    .into_any()
}

fn css(place: Place, Point { x, y }: Point, glide_ms: u32) -> String {
    let (scale, floor) = if place.hollow.is_some() {
        ("1", 1)
    } else {
        ("1.14", 100)
    };
    let layer = floor + u32::from(place.slot);
    format!(
        "transform:translate({x}px,{y}px) scale({scale});z-index:{layer};\
         transition-duration:{glide_ms}ms"
    )
}
