//! Views whose code is fetched when they are first shown. With `cfg(parts)`, which `build.rs` sets,
//! `#[wasm_split(name, fallible)]` cuts a function out into the part of that name, and makes it `async`.

use std::pin::Pin;

use leptos::prelude::*;
use mancala_words::t;

use super::changing::redraw;
use crate::browser::timer::back_off;
use crate::reactive::spawn;

/// What such a function returns.
#[cfg(parts)]
pub type Loaded<T = AnyView> = Result<T, wasm_split_helpers::SplitLoaderError>;
#[cfg(not(parts))]
pub type Loaded<T = AnyView> = Result<T, std::convert::Infallible>;

/// A call of such a function.
pub trait Part<T = AnyView>: 'static {
    /// What it makes, unless its code could not be fetched.
    async fn fetched(self) -> Option<T>;
}

#[cfg(parts)]
impl<T, Call: Future<Output = Loaded<T>> + 'static> Part<T> for Call {
    async fn fetched(self) -> Option<T> {
        self.await.ok()
    }
}

#[cfg(not(parts))]
impl<T: 'static> Part<T> for Loaded<T> {
    async fn fetched(self) -> Option<T> {
        self.ok()
    }
}

/// Tries `part` until it comes, ever more slowly, and tells `on_failure` each time that it has not.
pub async fn keep_fetching<T, Call: Part<T>>(part: fn() -> Call, on_failure: impl Fn()) -> T {
    let mut failures = 0;
    loop {
        if let Some(made) = part().fetched().await {
            return made;
        }
        on_failure();
        back_off(failures).await;
        failures += 1;
    }
}

/// Shows what a part's function makes, or else says that it could not be fetched.
pub fn from_part(part: impl Part) -> AnyView {
    when_loaded(Box::pin(async {
        part.fetched().await.unwrap_or_else(missing)
    }))
}

fn missing() -> AnyView {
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
