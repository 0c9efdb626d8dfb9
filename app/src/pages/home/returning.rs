//! What Home adds for a device with saves. A newcomer has no use for it, so it is a part of its own.

use leptos::prelude::*;
use mancala_model::saves::{Games, Kind, Outbox, Rooms};
use mancala_words::t;

use super::{frame, practice, waiting};
use crate::reactive::text;
use crate::services::background::back_off;
use crate::services::saves;
use crate::ui::{Loaded, when, when_loaded};

pub fn saved_things() -> AnyView {
    when(has_saves, || {
        frame::mark(".home", "loading");
        let is_late = RwSignal::new(false);
        let content = when_loaded(Box::pin(fetch(is_late)));
        vec![when(move || is_late.get(), apology), content].into_any()
    })
}

/// It can fail only before the service worker has stored the app, or where there is none.
async fn fetch(is_late: RwSignal<bool>) -> AnyView {
    let mut failures = 0;
    loop {
        let content = returning_part();
        #[cfg(parts)]
        let content = content.await;
        is_late.set(content.is_err());
        if let Some(content) = content.into_iter().next() {
            return content;
        }
        back_off(failures).await;
        failures += 1;
    }
}

#[cfg_attr(parts, wasm_split_helpers::wasm_split(returning, fallible))]
fn returning_part() -> Loaded {
    practice::describe(has_played());
    Ok(waiting::list())
}

fn apology() -> AnyView {
    let words = text(|| match saves::follow::<Outbox>().list() {
        [] => t!(home_late),
        _ => t!(home_late_unsent),
    });
    view! { <p class="out-of-reach" role="status" prop:textContent=words /> }.into_any()
}

fn has_saves() -> bool {
    let kinds = [Kind::Games, Kind::History, Kind::Progress, Kind::Rooms];
    kinds.into_iter().for_each(saves::track);
    saves::read(|device| kinds.into_iter().any(|kind| device.has(kind)))
}

pub fn has_played() -> bool {
    saves::read(|device| device.has(Kind::History) || device.has(Kind::Progress))
        || saves::load::<Games>().unfinished().next().is_some()
        || !saves::load::<Rooms>().list().is_empty()
}
