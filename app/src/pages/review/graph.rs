//! Who was ahead, from the first move to the last. The list of moves is its keyboard twin.

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::coach::{Curve, went_wrong};
use mancala_model::words;

use super::reader::Reader;
use super::reading::Reading;
use crate::reactive::{memo, text};
use crate::ui::classes;

pub fn graph(reader: Reader) -> AnyView {
    let (seating, review) = (reader.seating(), reader.reading.review);
    let (bottom, length) = (
        seating.bottom,
        reader.reading.cursor.read_untracked().length(),
    );
    let curve = memo(move || Curve::of(&review.read(), length, bottom));
    let name = |side| seating.names[side].to_string();
    let (above, below) = (name(bottom), name(bottom.rival()));
    let in_words = text(move || words::review::graph(&review.read(), &seating));
    // Each half shows its own part of the same curve, in its own colour.
    let half = |class: &'static str, top: i32| {
        let view_box = format!("0 {top} {} {}", Curve::width(length), Curve::HEIGHT);
        view! {
            <svg class=class viewBox=view_box preserveAspectRatio="none">
                <path class="area" d=move || curve.read().area.clone() />
                <path d=move || curve.read().proven.clone() />
                <path class="estimate" d=move || curve.read().estimated.clone() />
            </svg>
        }
    };
    view! {
        <div class="graph" role="img" aria-label=move || in_words.get()>
            {half("up", -Curve::HEIGHT)}
            {half("down", 0)}
            <span>{above}</span>
            {(0..=length).map(|ply| column(reader, ply, bottom)).collect_view()}
            <span>{below}</span>
        </div>
    }
    .into_any()
}

fn column(reader: Reader, ply: usize, bottom: Side) -> AnyView {
    let Reading { review, cursor, .. } = reader.reading;
    let class = text(move || {
        let verdict = review.read().verdict(ply).filter(went_wrong);
        classes(&[
            ("here", cursor.read().ply() == ply),
            ("turn", verdict.is_some_and(|it| it.is_mistake())),
        ])
    });
    let depth = text(move || {
        let depth = review.read().value(ply, bottom).map_or(0, Curve::depth);
        format!("--depth:{}%", 50 + 50 * depth / Curve::HEIGHT)
    });
    view! {
        <i
            class=move || class.get()
            prop:style=move || depth.get()
            on:click=move |_| reader.jump_to(ply)
        />
    }
    .into_any()
}
