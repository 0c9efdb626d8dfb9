//! Each theme's sets, which open into their puzzles.

use leptos::prelude::*;
use mancala_engine::{Difficulty, Puzzle, Rules, Theme};
use mancala_model::coach;
use mancala_model::saves::Progress;
use mancala_model::words::puzzles;
use mancala_words::t;

use super::href;
use crate::pages::practice::theme_picture;
use crate::ui::{Icon, classes, meter};

pub fn shelf(rules: Rules, theme: Theme, progress: &Progress) -> AnyView {
    view! {
        <section class="card shelf">
            <h2>{theme_picture(rules, theme)} <span>{puzzles::theme(theme)}</span></h2>
            {Vec::from(Difficulty::ALL.map(|difficulty| set(rules, theme, difficulty, progress)))}
        </section>
    }
    .into_any()
}

fn set(rules: Rules, theme: Theme, difficulty: Difficulty, progress: &Progress) -> AnyView {
    let set = coach::set(rules, theme, difficulty);
    let solved = set.iter().filter(|it| progress.has_puzzle(it.id)).count();
    let total = set.len();
    let tiles = set.iter().zip(1..);
    view! {
        <details>
            <summary>
                <strong>{puzzles::difficulty(difficulty)}</strong>
                " "
                <span class="small">{t!(puzzles_solved_of, solved, total)}</span>
                <span aria-hidden="true">{meter(solved, total, String::new())}</span>
                {Icon::Forward.view()}
            </summary>
            <div class="tiles">
                {tiles.map(|(puzzle, number)| tile(puzzle, number, progress)).collect_view()}
            </div>
        </details>
    }
    .into_any()
}

fn tile(puzzle: &Puzzle, number: usize, progress: &Progress) -> AnyView {
    let is_done = progress.has_puzzle(puzzle.id);
    let label = if is_done {
        t!(puzzle_title_solved, number)
    } else {
        t!(puzzle_title, number)
    };
    view! {
        <a href=href(puzzle) class=classes(&[("done", is_done)]) aria-label=label>
            {number.to_string()}
            {is_done.then(|| Icon::Star.view())}
        </a>
    }
    .into_any()
}
