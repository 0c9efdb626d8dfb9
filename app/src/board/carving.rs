//! The wood, and the numerals, marks and names on it.

use leptos::prelude::*;
use mancala_engine::{Hollow, Side, Step};
use mancala_model::words::play;

use super::state::{BoardState, css};
use crate::reactive::{memo, text};
use crate::ui::{classes, redraw};

/// The slab and its hollows never change during a game, so they are painted once.
#[component]
pub fn Carving(state: BoardState) -> impl IntoView {
    let hollow = move |hollow| {
        let place = state.place(move |layout| layout.hollow(hollow));
        view! { <div class="hollow" prop:style=place /> }
    };
    view! {
        <div class="wood">{Hollow::all().map(hollow).collect_view()}</div>
        {Hollow::all().map(|hollow| marks(state, hollow)).collect_view()}
    }
}

fn marks(state: BoardState, hollow: Hollow) -> impl IntoView {
    let class = text(move || {
        let (scene, preview) = (state.scene.read(), state.preview.read());
        let preview = preview.as_ref();
        let suggested = scene.position.to_move().zip(state.suggested.get());
        classes(&[
            ("mark", true),
            ("from", scene.from == Some(hollow)),
            ("to", scene.to == Some(hollow)),
            ("taken", scene.taken.contains(&hollow)),
            (
                "on-path",
                preview.is_some_and(|sowing| sowing.steps().contains(&Step::Drop { into: hollow })),
            ),
            (
                "landing",
                preview.is_some_and(|sowing| sowing.landing() == hollow),
            ),
            (
                "suggested",
                suggested.is_some_and(|(side, pit)| Hollow::Pit(side, pit) == hollow),
            ),
        ])
    });
    let count = text(move || state.scene.read().count(hollow).to_string());
    let count_class = move || {
        classes(&[
            ("count", true),
            ("of-store", matches!(hollow, Hollow::Store(_))),
            ("zero", count.get() == "0"),
        ])
    };
    view! {
        <div
            class=move || class.get()
            prop:style=state.place(move |layout| layout.hollow(hollow))
        />
        <div
            class=count_class
            prop:style=state.place(move |layout| layout.count(hollow))
            prop:textContent=count
        />
    }
}

/// What lies above the seeds: the names, what a sowing gained, and where a preview lands.
#[component]
pub fn Labels(state: BoardState) -> impl IntoView {
    let tag = move |class: &'static str, hollow: Hollow, words: String| {
        let style = css(state.layout.read().label(hollow));
        view! {
            <div class=class prop:style=style>
                <span>{words}</span>
            </div>
        }
    };
    let gain = memo(move || state.scene.read().gain);
    let gained = move || {
        gain.get()
            .map(|(side, gain)| tag("tag gain", Hollow::Store(side), play::gain(gain)))
    };
    let landing = move || {
        state
            .preview
            .read()
            .as_ref()
            .map(|sowing| tag("tag", sowing.landing(), play::preview(sowing)))
    };
    view! {
        {state.plates.then(|| Side::BOTH.into_iter().map(|side| plate(state, side)).collect_view())}
        {redraw(move || gained().into_any())}
        {redraw(move || landing().into_any())}
    }
}

fn plate(state: BoardState, side: Side) -> impl IntoView {
    let class = text(move || {
        let position = state.position.get();
        classes(&[
            ("plate", true),
            (
                "lit",
                position.to_move().or(position.winner()) == Some(side),
            ),
        ])
    });
    view! {
        <div class=move || class.get() prop:style=state.place(move |layout| layout.plate(side))>
            <span prop:textContent=text(move || state.seating.read().names[side].to_string()) />
        </div>
    }
}
