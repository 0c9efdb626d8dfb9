//! A review's list of moves.

use leptos::prelude::*;
use mancala_engine::{Game, Grade, Sowing};
use mancala_model::words;
use mancala_words::t;

use super::reader::Reader;
use crate::reactive::{flag, text};
use crate::ui::classes;

pub fn moves(reader: Reader, game: &Game) -> AnyView {
    let rows = game.sowings().enumerate();
    let rows = rows
        .map(|(ply, sowing)| row(reader, ply, &sowing))
        .collect_view();
    view! {
        <ol class="moves" aria-label=t!(review_moves)>
            {rows}
        </ol>
    }
    .into_any()
}

fn row(reader: Reader, ply: usize, sowing: &Sowing) -> AnyView {
    let (seating, side) = (reader.seating(), sowing.side());
    let what =
        t!(review_move, who: seating.names[side], pit: seating.on_screen(side, sowing.pit()));
    let bottom = seating.bottom;
    let verdict = move || reader.review.read().verdict(ply);
    let grade = text(move || {
        verdict()
            .as_ref()
            .map(words::review::grade)
            .unwrap_or_default()
    });
    let value = move || reader.review.read().value(ply + 1, bottom);
    let margin = text(move || value().map(words::review::margin).unwrap_or_default());
    let class = text(move || {
        let grade = verdict().map(|verdict| verdict.grade());
        classes(&[
            ("rivals", side != bottom),
            (
                "bad",
                matches!(grade, Some(Grade::Mistake | Grade::Blunder)),
            ),
            ("best", grade == Some(Grade::Best)),
        ])
    });
    let is_current = flag(move || reader.cursor.read().ply() == ply + 1);
    view! {
        <li>
            <button
                type="button"
                class=move || class.get()
                aria-current=move || is_current.get().then(|| "step".to_owned())
                on:click=move |_| reader.go(|cursor| cursor.go_to(ply + 1))
            >
                <span>{(ply + 1).to_string()}</span>
                " "
                <span>{what}</span>
                " "
                <strong prop:textContent=grade />
                " "
                <span prop:textContent=margin />
            </button>
        </li>
    }
    .into_any()
}
