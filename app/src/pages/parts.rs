//! The pages that a first game does not need. With `cfg(parts)`, which `build.rs` sets, each part is
//! cut out of the wasm, and is fetched when one of its pages is first opened.

use std::pin::Pin;

use leptos::prelude::*;
use mancala_model::route::Route;
use mancala_model::words::notices;

use super::{coach, help, history, lost, online, room};
use crate::browser::dom;

#[cfg(parts)]
type Loaded = Result<AnyView, wasm_split_helpers::SplitLoaderError>;
#[cfg(not(parts))]
type Loaded = Result<AnyView, std::convert::Infallible>;

#[cfg_attr(parts, wasm_split_helpers::wasm_split(rooms, fallible))]
pub fn rooms_part(route: Route) -> Loaded {
    Ok(match route {
        Route::Room(code) => room::room(code),
        _ => online::online(),
    })
}

#[cfg_attr(parts, wasm_split_helpers::wasm_split(coach, fallible))]
pub fn coach_part(route: Route) -> Loaded {
    Ok(match route {
        Route::Review(link) => coach::review(link),
        Route::History => history::history(),
        Route::Lesson(index) => coach::lesson(index),
        Route::Puzzles => coach::puzzles(),
        Route::DailyPuzzle => coach::daily_puzzle(),
        Route::Puzzle(id) => coach::puzzle(id),
        _ => help::help(),
    })
}

/// Shows the page that `part` makes of `route`. Cutting a part out makes its function `async`.
#[cfg(parts)]
pub fn show<Page>(part: fn(Route) -> Page, route: Route) -> AnyView
where
    Page: Future<Output = Loaded> + 'static,
{
    when_loaded(Box::pin(part(route)))
}

#[cfg(not(parts))]
pub fn show(part: fn(Route) -> Loaded, route: Route) -> AnyView {
    when_loaded(Box::pin(async move { part(route) }))
}

fn when_loaded(page: Pin<Box<dyn Future<Output = Loaded>>>) -> AnyView {
    let (view, loaded) = (StoredValue::new_local(None), RwSignal::new(false));
    dom::spawn(async move {
        let missing = |_| lost::dead_end("This page could not load", notices::PART_MISSING.into());
        view.set_value(Some(page.await.unwrap_or_else(missing)));
        loaded.set(true);
        dom::arrive();
    });
    let page = move || {
        loaded.track();
        let waiting = || view! { <p class="loading">"Loading…"</p> }.into_any();
        view.write_value().take().unwrap_or_else(waiting)
    };
    page.into_any()
}
