use std::ops::Range;

use leptos::prelude::*;
use mancala_model::coach::{BASICS, LESSONS, first_unfinished};
use mancala_model::saves::Progress;
use mancala_model::words::lessons::TEXTS;
use mancala_words::t;

use super::{count_done, first_game, href, progress_bar};
use crate::pages::practice::{Saved, lesson_picture};
use crate::ui::{Icon, Link, Page, classes, redraw};

pub fn lessons() -> AnyView {
    let saved = Saved::load();
    let content = |progress: &Progress| {
        view! {
            {way_on(progress)}
            {shelf(t!(lessons_rules), 0..BASICS, progress)}
            {shelf(t!(lessons_tips), BASICS..LESSONS.len(), progress)}
        }
        .into_any()
    };
    view! { <Page title=t!(lessons)>{redraw(move || saved.with(content))}</Page> }.into_any()
}

fn way_on(progress: &Progress) -> AnyView {
    let (done, total, class) = (count_done(progress), LESSONS.len(), "primary large");
    let (art, title, button) = match first_unfinished(progress) {
        Some(index) => {
            let label = match done {
                0 => t!(lessons_start),
                _ => t!(lessons_continue),
            };
            let button = view! { <Link label href=href(index) icon=Icon::Play class /> };
            let title = TEXTS[index].title.text();
            (lesson_picture(index), title, button.into_any())
        }
        None => (Icon::Trophy.view(), t!(lessons_all_done), first_game(class)),
    };
    view! {
        <section class="card feature">
            <div class="feature-art">{art}</div>
            <div class="feature-text">
                <h2>{title}</h2>
                {progress_bar(progress)}
                <p class="small">{t!(lessons_done, done, total)}</p>
            </div>
            <div class="row">{button}</div>
        </section>
    }
    .into_any()
}

fn shelf(title: String, indices: Range<usize>, progress: &Progress) -> AnyView {
    let next = first_unfinished(progress);
    let card = |index: usize| {
        let (words, is_done) = (&TEXTS[index], progress.has_lesson(LESSONS[index].id));
        let sign = if is_done {
            Icon::Star.view()
        } else {
            (index + 1).to_string().into_any()
        };
        view! {
            <li>
                <a
                    href=href(index)
                    class=classes(&[("done", is_done)])
                    aria-current=(next == Some(index)).then(|| "step".to_owned())
                >
                    {lesson_picture(index)}
                    <span class="unseen">{words.link(index + 1, is_done)}</span>
                    <strong aria-hidden="true">{words.title.text()}</strong>
                    <span class="medal" aria-hidden="true">
                        {sign}
                    </span>
                </a>
            </li>
        }
    };
    view! {
        <section>
            <h2>{title}</h2>
            <ol class="lesson-cards">{indices.map(card).collect_view()}</ol>
        </section>
    }
    .into_any()
}
