use std::ops::Range;

use leptos::prelude::*;
use mancala_engine::Rules;
use mancala_model::coach::{Course, Lesson};
use mancala_model::route::{lesson_href, lessons_href};
use mancala_model::saves::Progress;
use mancala_model::words::{games, lessons::text};
use mancala_words::t;

use super::{first_game, progress_bar};
use crate::pages::practice::{Saved, game_links, lesson_picture};
use crate::ui::{Icon, Link, Page, classes, redraw};

pub fn lessons(rules: Rules) -> AnyView {
    let (saved, course) = (Saved::load(), Course::of(rules));
    let content = move |progress: &Progress| {
        view! {
            {way_on(course, progress)}
            {shelf(t!(lessons_rules), course, 0..course.basics, progress)}
            {shelf(t!(lessons_tips), course, course.basics..course.total(), progress)}
        }
        .into_any()
    };
    view! {
        <Page title=games::titled(rules, t!(lessons))>
            {game_links(rules, lessons_href)} {redraw(move || saved.with(content))}
        </Page>
    }
    .into_any()
}

fn way_on(course: Course, progress: &Progress) -> AnyView {
    let (done, total, class) = (course.done(progress), course.total(), "primary large");
    let (art, title, button) = match course.first_unfinished(progress) {
        Some((index, lesson)) => {
            let label = match done {
                0 => t!(lessons_start),
                _ => t!(lessons_continue),
            };
            let href = lesson_href(course.rules, index);
            let button = view! { <Link label href icon=Icon::Play class /> };
            let title = text(&lesson).title.text();
            (lesson_picture(&lesson), title, button.into_any())
        }
        None => (
            Icon::Trophy.view(),
            t!(lessons_all_done),
            first_game(course.rules, class),
        ),
    };
    view! {
        <section class="card feature">
            <div class="feature-art">{art}</div>
            <div class="feature-text">
                <h2>{title}</h2>
                {progress_bar(course, progress)}
                <p class="small">{t!(lessons_done, done, total)}</p>
            </div>
            <div class="row">{button}</div>
        </section>
    }
    .into_any()
}

fn shelf(title: String, course: Course, indices: Range<usize>, progress: &Progress) -> AnyView {
    let next = course.first_unfinished(progress).map(|(index, _)| index);
    let card = |(index, lesson): (usize, Lesson)| {
        let (words, is_done) = (text(&lesson), lesson.is_done(progress));
        let sign = if is_done {
            Icon::Star.view()
        } else {
            (index + 1).to_string().into_any()
        };
        view! {
            <li>
                <a
                    href=lesson_href(course.rules, index)
                    class=classes(&[("done", is_done)])
                    aria-current=(next == Some(index)).then(|| "step".to_owned())
                >
                    {lesson_picture(&lesson)}
                    <span class="unseen">{words.link(index + 1, is_done)}</span>
                    <strong aria-hidden="true">{words.title.text()}</strong>
                    <span class="medal" aria-hidden="true">
                        {sign}
                    </span>
                </a>
            </li>
        }
    };
    let lessons = course
        .lessons()
        .enumerate()
        .filter(|(index, _)| indices.contains(index));
    view! {
        <section>
            <h2>{title}</h2>
            <ol class="lesson-cards">{lessons.map(card).collect_view()}</ol>
        </section>
    }
    .into_any()
}
