//! The head of a review: the analysis's progress, and then what the game came down to.

use leptos::prelude::*;
use mancala_model::coach::{Plot, own_mistakes};
use mancala_model::words;
use mancala_words::t;

use super::reader::Reader;
use super::reading::Reading;
use crate::reactive::{flag, text};
use crate::ui::{Button, Icon, proof_mark, redraw, when};

pub fn summary(reader: Reader) -> AnyView {
    let Reading { story, running, .. } = reader.reading;
    let says = text(move || match (story.get(), running.get()) {
        (Some(story), _) => words::review::headline(&story, &reader.seating()),
        (None, true) => t!(review_analysing),
        (None, false) => t!(review_stopped),
    });
    let mark = move || {
        let claim = story.get();
        let claim = claim.filter(|it| !matches!(it.plot, Plot::NoMoves | Plot::Unclear));
        claim.map(|story| proof_mark(story.is_proven)).into_any()
    };
    view! {
        <div class="story">
            <div class="story-claim">
                <p class="summary" aria-live="polite" prop:textContent=says />
                {redraw(mark)}
            </div>
            {when(move || story.read().is_none(), move || progress(reader.reading))}
            {when(move || story.read().is_some(), move || findings(reader))}
        </div>
    }
    .into_any()
}

fn progress(reading: Reading) -> AnyView {
    let Reading {
        review, running, ..
    } = reading;
    let percent = text(move || review.read().percent().to_string());
    let button = move || {
        let (label, icon) = if running.get() {
            (t!(review_stop), Icon::Close)
        } else {
            (t!(review_resume), Icon::Play)
        };
        let on_press = move || *running.write() ^= true;
        view! { <Button label icon class="icon-only quiet" on_press /> }.into_any()
    };
    view! {
        <progress max="100" value=move || percent.get() aria-label=t!(review_analysis) />
        {redraw(button)}
    }
    .into_any()
}

fn findings(reader: Reader) -> AnyView {
    let reading = reader.reading;
    let mistakes = own_mistakes(&reading.link.read_value(), &reading.review.read()).len();
    let saved = (reading.is_own && mistakes > 0)
        .then(|| view! { <p class="small">{t!(review_saved, mistakes)}</p> });
    let show = reading.moment().map(|moment| {
        let cursor = reading.cursor;
        let enabled = flag(move || cursor.read().ply() != moment || !cursor.read().is_on_game());
        let (label, on_press) = (t!(review_key_moment), move || reader.jump_to(moment));
        view! { <Button label icon=Icon::Target class="icon-only" enabled on_press /> }
    });
    view! {
        {saved}
        {show}
    }
    .into_any()
}
