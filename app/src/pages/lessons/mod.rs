//! The lessons: their list, and one to take.

mod lesson;
mod list;

use leptos::prelude::*;
pub use lesson::lesson;
pub use list::lessons;
use mancala_model::coach::LESSONS;
use mancala_model::saves::Progress;
use mancala_words::t;

use crate::ui::{Icon, Link, meter};

fn href(index: usize) -> String {
    format!("learn/{}", index + 1)
}

fn count_done(progress: &Progress) -> usize {
    let done = LESSONS.iter().filter(|it| progress.has_lesson(it.id));
    done.count()
}

fn progress_bar(progress: &Progress) -> AnyView {
    let (done, total) = (count_done(progress), LESSONS.len());
    meter(done, total, t!(lessons_done, done, total))
}

fn first_game(class: &'static str) -> AnyView {
    let label = t!(button_play_a_game);
    view! { <Link label href="computer?level=easy" icon=Icon::Play class /> }.into_any()
}
