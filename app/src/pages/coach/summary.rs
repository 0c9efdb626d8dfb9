//! Above a review's board: the analysis's progress, and then the turning point.

use leptos::prelude::*;
use mancala_model::coach::turning_point;
use mancala_model::route::ReviewLink;
use mancala_model::words;
use mancala_words::t;

use super::drill::try_again;
use super::reader::Reader;
use crate::reactive::{flag, text};
use crate::ui::{Button, Icon, redraw, when};

pub fn summary(
    reader: Reader,
    link: &ReviewLink,
    running: RwSignal<bool>,
    retrying: RwSignal<Option<usize>>,
) -> AnyView {
    let is_done = flag(move || reader.review.read().percent() == 100);
    let says = text(move || match (is_done.get(), running.get()) {
        (true, _) => words::review::summary(&reader.review.read(), &reader.seating()),
        (false, true) => t!(review_analysing),
        (false, false) => t!(review_stopped),
    });
    let link = link.clone();
    view! {
        <p class="summary" aria-live="polite" prop:textContent=says />
        <div class="row">
            {when(move || !is_done.get(), move || progress(reader, running))}
            {when(move || is_done.get(), move || findings(reader, &link, retrying))}
        </div>
    }
    .into_any()
}

fn progress(reader: Reader, running: RwSignal<bool>) -> AnyView {
    let percent = text(move || reader.review.read().percent().to_string());
    let button = move || {
        let label = if running.get() {
            t!(button_cancel)
        } else {
            t!(review_resume)
        };
        view! { <Button label on_press=move || *running.write() ^= true /> }.into_any()
    };
    view! {
        <progress max="100" value=move || percent.get() aria-label=t!(review_analysis) />
        {redraw(button)}
    }
    .into_any()
}

fn findings(reader: Reader, link: &ReviewLink, retrying: RwSignal<Option<usize>>) -> AnyView {
    let review = reader.review.read();
    let show = turning_point(&review, link.side).map(|turn| {
        view! {
            <Button
                label=t!(button_show_me)
                icon=Icon::Hint
                on_press=move || reader.show_better_line(turn)
            />
        }
    });
    let has_mistakes = !link.own_mistakes(&review).is_empty();
    let retry = has_mistakes.then(|| try_again((move || retrying.set(Some(0))).into()));
    view! {
        {show}
        {retry}
    }
    .into_any()
}
