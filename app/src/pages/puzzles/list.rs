use leptos::prelude::*;
use mancala_engine::{Puzzle, Theme};
use mancala_model::calendar::Day;
use mancala_model::coach;
use mancala_model::saves::Progress;
use mancala_words::t;

use super::{daily, href, sets};
use crate::pages::practice::Saved;
use crate::services::today;
use crate::ui::{Entry, Icon, Page, redraw};

pub fn puzzles() -> AnyView {
    let (saved, today) = (Saved::load(), today());
    let top = move |progress: &Progress| {
        view! {
            {daily::card(saved, progress, today.get())}
            <ul class="entries">{next(progress, today.get())} {mistakes(progress)}</ul>
        }
        .into_any()
    };
    let shelves =
        |progress: &Progress| Vec::from(Theme::ALL.map(|it| sets::shelf(it, progress))).into_any();
    view! {
        <Page title=t!(puzzles)>
            <div class="puzzles-top">{redraw(move || saved.with(top))}</div>
            <div class="shelves">{redraw(move || saved.with(shelves))}</div>
        </Page>
    }
    .into_any()
}

fn next(progress: &Progress, today: Day) -> Option<AnyView> {
    let puzzle = coach::first_unsolved(progress, today)?;
    let all = Puzzle::all();
    let solved = all.iter().filter(|it| progress.has_puzzle(it.id)).count();
    let detail = t!(puzzles_solved_of, solved, total: all.len());
    let entry =
        view! { <Entry icon=Icon::Puzzle title=t!(puzzles_next) detail href=href(&puzzle) /> };
    Some(entry.into_any())
}

fn mistakes(progress: &Progress) -> AnyView {
    let detail = match progress.mistakes_waiting() {
        0 => t!(mistakes_how),
        count => t!(mistakes_waiting, count),
    };
    view! { <Entry icon=Icon::Target title=t!(mistakes_title) detail href="puzzles/mistakes" /> }
        .into_any()
}
