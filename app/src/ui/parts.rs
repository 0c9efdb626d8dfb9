//! Views whose code is fetched when they are first shown. With `cfg(parts)`, which `build.rs` sets,
//! `#[wasm_split(name, fallible)]` cuts a function out into the part of that name, and makes it `async`.

use std::pin::Pin;

use leptos::prelude::*;
use mancala_words::t;

use super::changing::redraw;
use crate::reactive::spawn;

/// What such a function returns.
#[cfg(parts)]
pub type Loaded<T = AnyView> = Result<T, wasm_split_helpers::SplitLoaderError>;
#[cfg(not(parts))]
pub type Loaded<T = AnyView> = Result<T, std::convert::Infallible>;

/// Shows what a part's function makes, or else says that it could not be fetched.
#[cfg(parts)]
pub fn from_part(content: impl Future<Output = Loaded> + 'static) -> AnyView {
    when_loaded(Box::pin(async { content.await.unwrap_or_else(missing) }))
}

#[cfg(not(parts))]
pub fn from_part(content: Loaded) -> AnyView {
    when_loaded(Box::pin(async { content.unwrap_or_else(missing) }))
}

fn missing<Why>(_: Why) -> AnyView {
    view! { <p class="problem" role="alert">{t!(part_missing_here)}</p> }.into_any()
}

pub fn when_loaded(content: Pin<Box<dyn Future<Output = AnyView>>>) -> AnyView {
    let (view, loaded) = (StoredValue::new_local(None), RwSignal::new(false));
    spawn(async move {
        view.set_value(Some(content.await));
        loaded.set(true);
    });
    redraw(move || {
        loaded.track();
        let waiting = || view! { <p class="loading">{t!(loading)}</p> }.into_any();
        view.write_value().take().unwrap_or_else(waiting)
    })
}
