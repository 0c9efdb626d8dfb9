//! One puzzle of a set.

use leptos::prelude::*;
use mancala_engine::{Puzzle, Rules, Side};
use mancala_model::coach::{self, Drill, Exercise, Subject};
use mancala_model::route::puzzles_href;
use mancala_model::seating::Seating;
use mancala_model::words::puzzles;
use mancala_words::{Person, t};

use super::{DrillTable, href};
use crate::pages::dead_end::not_found;
use crate::pages::practice::Saved;
use crate::services::today;
use crate::ui::{Icon, Link};

pub fn puzzle(id: u16) -> AnyView {
    let Some(puzzle) = Puzzle::with_id(id) else {
        return not_found();
    };
    let (saved, day) = (Saved::load(), today().get_untracked());
    let onwards = move |is_finished| {
        let Some(next) = saved.with(|it| coach::puzzle_after(&puzzle, it, day)) else {
            return back_to_list(puzzle.position.rules(), is_finished);
        };
        let (label, class) = next_button(is_finished);
        view! { <Link label href=href(&next) icon=Icon::Forward class /> }.into_any()
    };
    let subject = Subject::Puzzle(puzzle);
    view! {
        <DrillTable
            title=puzzles::theme(puzzle.theme)
            note=puzzles::place(&puzzle)
            task=puzzles::task(&puzzle)
            drill=Drill::puzzle(&puzzle)
            seating=Seating::you_against(Side::South, Person::Computer)
            exercise=Some(Exercise { subject, day })
            saved
            onwards=Callback::new(onwards)
        />
    }
    .into_any()
}

/// The label and the class of the button that leads to the next puzzle.
pub fn next_button(is_finished: bool) -> (String, &'static str) {
    if is_finished {
        (t!(button_next), "primary")
    } else {
        (t!(drill_skip), "")
    }
}

/// The way on from the last puzzle.
pub fn back_to_list(rules: Rules, is_finished: bool) -> AnyView {
    let label = t!(puzzles_more);
    let link = view! { <Link label href=puzzles_href(rules) icon=Icon::Puzzle class="primary" /> };
    is_finished.then_some(link).into_any()
}
