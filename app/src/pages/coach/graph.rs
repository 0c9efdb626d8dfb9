use leptos::prelude::*;
use mancala_engine::Value;
use mancala_model::words::{coach, play};

use super::walk::Walk;
use crate::ui::{classes, text};

/// The smallest margin that fills the graph's height.
const LEAST_SCALE: u8 = 8;

/// One bar a position: up when the bottom side is winning. The move list is its keyboard twin.
pub fn graph(walk: Walk) -> AnyView {
    let (seating, length) = (
        walk.stage.board.seating.get_untracked(),
        walk.played.read_value().ply(),
    );
    let bottom = seating.bottom;
    let value = move |ply| walk.review.read().value(ply, bottom);
    let scale = Memo::new(move |_| {
        (0..=length)
            .filter_map(value)
            .map(|value| value.margin().unsigned_abs())
            .fold(LEAST_SCALE, u8::max)
    });
    let bar = move |ply| {
        let class = text(move || {
            let is = |test: fn(Value) -> bool| value(ply).is_some_and(test);
            classes(&[
                ("up", is(|value| value.margin() > 0)),
                ("down", is(|value| value.margin() < 0)),
                ("level", is(|value| value.margin() == 0)),
                ("exact", is(Value::margin_is_proven)),
                ("estimate", is(|value| !value.outcome_is_proven())),
                ("here", walk.ply() == ply),
            ])
        });
        let height = text(move || {
            let margin = value(ply).map_or(0, |value| value.margin().unsigned_abs());
            format!(
                "--height:{}%",
                35 * u32::from(margin) / u32::from(scale.get())
            )
        });
        view! {
            <i
                class=move || class.get()
                prop:style=move || height.get()
                on:click=move |_| walk.go_to(ply)
            />
        }
    };
    let name = |side| format!("{} ahead", play::name(&seating, side));
    let (above, below) = (name(bottom), name(bottom.rival()));
    let in_words = text(move || coach::stretches(&walk.review.read(), &seating));
    view! {
        <div
            class="graph"
            role="img"
            aria-label=move || format!("Graph of who is winning. {}", in_words.get())
        >
            <span>{above}</span>
            {(0..=length).map(bar).collect_view()}
            <span>{below}</span>
        </div>
        <p class="legend small">
            <span class="exact">"Exact"</span>
            <span>"Winner proven"</span>
            <span class="estimate">"Estimate ≈"</span>
            <span class="ringed">"Best pit found"</span>
        </p>
    }
    .into_any()
}
