//! The pages that a first game does not need. With `cfg(parts)`, which `build.rs` sets, each part is
//! cut out of the wasm, and is fetched when one of its pages is first opened.

use std::pin::Pin;

use leptos::prelude::*;
use mancala_model::route::Route;
use mancala_words::t;

use super::dead_end::dead_end;
use super::{help, history, lessons, online, puzzles, review, room};
use crate::browser::focus;
use crate::reactive::spawn;
use crate::ui::redraw;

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
        Route::Review(link) => review::review(link),
        Route::History => history::history(),
        Route::Lessons => lessons::lessons(),
        Route::Lesson(index) => lessons::lesson(index),
        Route::Puzzles => puzzles::puzzles(),
        Route::Mistakes => puzzles::mistakes(),
        Route::DailyPuzzle => puzzles::daily_puzzle(),
        Route::Puzzle(id) => puzzles::puzzle(id),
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
    spawn(async move {
        let missing = |_| dead_end(t!(part_missing), t!(part_missing_why));
        view.set_value(Some(page.await.unwrap_or_else(missing)));
        loaded.set(true);
        focus::arrive();
    });
    let page = move || {
        loaded.track();
        let waiting = || view! { <p class="loading">{t!(loading)}</p> }.into_any();
        view.write_value().take().unwrap_or_else(waiting)
    };
    redraw(page)
}
