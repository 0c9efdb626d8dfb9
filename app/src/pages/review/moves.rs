//! A review's moves: a strip of chips on a small screen, and a list on a large one.

use leptos::html;
use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::words;
use mancala_words::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::comment::grade_class;
use super::reader::Reader;
use crate::board::avatar;
use crate::browser::events;
use crate::reactive::{flag, memo, text, watch};
use crate::ui::classes;

pub fn moves(reader: Reader) -> AnyView {
    let (list, cursor) = (NodeRef::<html::Ol>::new(), reader.reading.cursor);
    let current = memo(move || cursor.read().ply());
    watch(move || {
        if let (Some(list), ply) = (list.get(), current.get()) {
            let list = Element::from(list);
            events::observe_size(list.clone(), move |_, _| _ = centre(&list, ply));
        }
    });
    let game = reader.reading.link.read_value().game.clone();
    let rows = game.sowings().enumerate();
    let rows = rows.map(|(ply, sowing)| row(reader, current, ply, sowing.side()));
    view! {
        <ol class="moves" aria-label=t!(review_moves) node_ref=list>
            {rows.collect_view()}
        </ol>
    }
    .into_any()
}

/// Scrolls the list alone, where `scrollIntoView` might move the page too.
fn centre(list: &Element, ply: usize) -> Option<()> {
    let find = |selector: &str| list.query_selector(selector).ok().flatten();
    let row = find(&format!("li:nth-of-type({})", ply + 1)).or_else(|| find("li:last-of-type"))?;
    let row: HtmlElement = row.unchecked_into();
    list.set_scroll_left(row.offset_left() + (row.offset_width() - list.client_width()) / 2);
    list.set_scroll_top(row.offset_top() + (row.offset_height() - list.client_height()) / 2);
    Some(())
}

fn row(reader: Reader, current: Memo<usize>, ply: usize, side: Side) -> AnyView {
    let (seating, review) = (reader.seating(), reader.reading.review);
    let graded = memo(move || {
        let verdict = review.read().verdict(ply)?;
        Some((verdict.grade(), verdict.grade_is_proven()))
    });
    let is_estimate = move || matches!(graded.get(), Some((_, false)));
    let grade = move || graded.get().map(|(grade, _)| grade);
    let symbol = text(move || {
        let graded = grade().map_or("", grade_class);
        classes(&[("grade", true), (graded, true), ("estimate", is_estimate())])
    });
    let name = text(move || grade().map(words::review::grade).unwrap_or_default());
    let caveat = text(move || {
        if is_estimate() {
            t!(grade_estimate)
        } else {
            String::new()
        }
    });
    let is_current = flag(move || current.get() == ply);
    let face = seating.faces.map(|faces| avatar(faces[side]));
    view! {
        <li>
            <button
                type="button"
                class=classes(&[("rivals", side != seating.bottom)])
                aria-current=move || is_current.get().then(|| "step".to_owned())
                on:click=move |_| reader.jump_to(ply)
            >
                <b>{(ply + 1).to_string()}</b>
                " "
                <span class="mover">{face} {seating.names[side].to_string()}</span>
                " "
                <strong prop:textContent=name />
                " "
                <span class="unseen" prop:textContent=caveat />
                <i class=move || symbol.get() aria-hidden="true" />
            </button>
        </li>
    }
    .into_any()
}
