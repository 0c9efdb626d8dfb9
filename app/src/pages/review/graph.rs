//! Who was ahead, from the first move to the last. The list of moves is its keyboard twin.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::coach::Curve;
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
            {Curve::columns(length).map(|plies| column(reader, plies, bottom)).collect_view()}
            <span>{below}</span>
        </div>
    }
    .into_any()
}

fn column(reader: Reader, plies: RangeInclusive<usize>, bottom: Side) -> AnyView {
    let Reading { review, cursor, .. } = reader.reading;
    let (first, last) = plies.into_inner();
    let turn = move || Curve::turn(&review.read(), first..=last);
    let class = text(move || {
        classes(&[
            ("here", (first..=last).contains(&cursor.read().ply())),
            ("turn", turn().is_some()),
        ])
    });
    let depth = text(move || {
        let depth = review.read().value(last, bottom).map_or(0, Curve::depth);
        format!("--depth:{}%", 50 + 50 * depth / Curve::HEIGHT)
    });
    view! {
        <i
            class=move || class.get()
            prop:style=move || depth.get()
            on:click=move |_| reader.jump_to(untrack(turn).unwrap_or(last))
        />
    }
    .into_any()
}
