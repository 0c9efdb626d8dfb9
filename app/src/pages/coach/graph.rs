use leptos::prelude::*;
use mancala_engine::Value;
use mancala_model::words;
use mancala_words::t;

use super::reader::Reader;
use crate::reactive::{memo, text};
use crate::ui::classes;

/// The smallest margin that fills the graph's height.
const LEAST_SCALE: u8 = 8;

/// One bar a position: up when the bottom side is winning. The move list is its keyboard twin.
pub fn graph(reader: Reader) -> AnyView {
    let (seating, length) = (reader.seating(), reader.cursor.read_untracked().length());
    let scale = memo(move || {
        let values = (0..=length).filter_map(|ply| value(reader, ply));
        values
            .map(|it| it.margin().unsigned_abs())
            .fold(LEAST_SCALE, u8::max)
    });
    let name = |side| t!(graph_ahead, who: seating.names[side]);
    let (above, below) = (name(seating.bottom), name(seating.bottom.rival()));
    let in_words = text(move || words::review::graph(&reader.review.read(), &seating));
    view! {
        <div class="graph" role="img" aria-label=move || in_words.get()>
            <span>{above}</span>
            {(0..=length).map(|ply| bar(reader, ply, scale)).collect_view()}
            <span>{below}</span>
        </div>
        <p class="legend small">
            <span class="exact">{t!(graph_exact)}</span>
            <span>{t!(graph_winner_proven)}</span>
            <span class="estimate">{t!(graph_estimate)}</span>
            <span class="ringed">{t!(graph_best_pit)}</span>
        </p>
    }
    .into_any()
}

fn value(reader: Reader, ply: usize) -> Option<Value> {
    let bottom = reader.animator.board.seating.read_untracked().bottom;
    reader.review.read().value(ply, bottom)
}

fn bar(reader: Reader, ply: usize, scale: Memo<u8>) -> AnyView {
    let class = text(move || {
        let is = |test: fn(Value) -> bool| value(reader, ply).is_some_and(test);
        classes(&[
            ("up", is(|value| value.margin() > 0)),
            ("down", is(|value| value.margin() < 0)),
            ("level", is(|value| value.margin() == 0)),
            ("exact", is(Value::margin_is_proven)),
            ("estimate", is(|value| !value.outcome_is_proven())),
            ("here", reader.cursor.read().ply() == ply),
        ])
    });
    let height = text(move || {
        let margin = value(reader, ply).map_or(0, |value| value.margin().unsigned_abs());
        format!(
            "--height:{}%",
            35 * u32::from(margin) / u32::from(scale.get())
        )
    });
    view! {
        <i
            class=move || class.get()
            prop:style=move || height.get()
            on:click=move |_| reader.go(|cursor| cursor.go_to(ply))
        />
    }
    .into_any()
}
