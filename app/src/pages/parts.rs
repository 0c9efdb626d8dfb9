//! The pages that a first game does not need. The bundler cuts each part out of the wasm, and it
//! is fetched when one of its pages is first opened.

use std::pin::Pin;

use leptos::prelude::*;
use mancala_model::route::Route;
use mancala_model::words::notices;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{coach, help, history, lost, online, room};
use crate::browser::dom;

type Loaded = Result<AnyView, SplitLoaderError>;

#[wasm_split(rooms, fallible)]
pub fn rooms_part(route: Route) -> Loaded {
    Ok(match route {
        Route::Room(code) => room::room(code),
        _ => online::online(),
    })
}

#[wasm_split(coach, fallible)]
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

pub fn when_loaded(page: Pin<Box<dyn Future<Output = Loaded>>>) -> AnyView {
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
