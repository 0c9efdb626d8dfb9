use leptos::prelude::*;
use mancala_engine::{Difficulty, Puzzle, Side, Theme};
use mancala_model::coach::{self, Drill};
use mancala_model::saves::Progress;
use mancala_model::seating::Seating;
use mancala_model::words::facts;
use mancala_model::words::puzzles::{difficulty, puzzle_kind, theme};
use mancala_words::{Person, t};

use super::drill::DrillTable;
use crate::pages::dead_end::not_found;
use crate::services::{saves, today};
use crate::ui::{Entry, Icon, Link, Page, classes};

fn href(puzzle: &Puzzle) -> String {
    format!("puzzles/{}", puzzle.id)
}

fn count_solved(puzzles: &[Puzzle], progress: &Progress) -> usize {
    puzzles
        .iter()
        .filter(|it| progress.has_puzzle(it.id))
        .count()
}

pub fn puzzles() -> AnyView {
    let (progress, all) = (saves::load::<Progress>(), Puzzle::all());
    let daily = Puzzle::daily(today().get_untracked().0).map(|puzzle| {
        let (icon, detail) = if progress.has_puzzle(puzzle.id) {
            (
                Icon::Check,
                facts(&[puzzle_kind(&puzzle), t!(puzzle_is_solved)]),
            )
        } else {
            (Icon::Puzzle, puzzle_kind(&puzzle))
        };
        view! { <Entry icon title=t!(puzzle_daily) detail href="puzzles/daily" /> }
    });
    let next = coach::first_unsolved(&progress).map(|puzzle| {
        let detail = t!(puzzles_solved_of, solved: count_solved(&all, &progress), total: all.len());
        view! { <Entry icon=Icon::Play title=t!(puzzles_next) detail href=href(&puzzle) /> }
    });
    let shelves = Vec::from(Theme::ALL.map(|theme| shelf(theme, all.clone(), &progress)));
    view! {
        <Page title=t!(puzzles) class="narrow">
            <ul class="entries modes">{daily} {next}</ul>
            {shelves}
        </Page>
    }
    .into_any()
}

fn shelf(chosen: Theme, mut puzzles: Vec<Puzzle>, progress: &Progress) -> AnyView {
    puzzles.retain(|puzzle| puzzle.theme == chosen);
    let grade = |grade: Difficulty| {
        let of_grade = puzzles.iter().filter(|puzzle| puzzle.difficulty == grade);
        let tiles: Vec<_> = of_grade.map(|puzzle| tile(puzzle, progress)).collect();
        (!tiles.is_empty()).then(|| {
            view! {
                <p class="small">{difficulty(grade)}</p>
                <div class="tiles">{tiles}</div>
            }
        })
    };
    let count = t!(puzzles_count, solved: count_solved(&puzzles, progress), total: puzzles.len());
    view! {
        <details class="card">
            <summary>
                <strong>{theme(chosen)}</strong>
                " "
                <span class="small">{count}</span>
            </summary>
            {Difficulty::ALL.into_iter().map(grade).collect_view()}
        </details>
    }
    .into_any()
}

fn tile(puzzle: &Puzzle, progress: &Progress) -> AnyView {
    let (number, is_done) = (puzzle.id, progress.has_puzzle(puzzle.id));
    let label = if is_done {
        t!(puzzle_title_solved, number)
    } else {
        t!(puzzle_title, number)
    };
    view! {
        <a href=href(puzzle) class=classes(&[("done", is_done)]) aria-label=label>
            {number.to_string()}
        </a>
    }
    .into_any()
}

pub fn daily_puzzle() -> AnyView {
    Puzzle::daily(today().get_untracked().0)
        .map_or_else(not_found, |it| solve(t!(puzzle_daily), it))
}

pub fn puzzle(number: u16) -> AnyView {
    Puzzle::with_id(number).map_or_else(not_found, |it| solve(t!(puzzle_title, number), it))
}

fn solve(title: String, puzzle: Puzzle) -> AnyView {
    let next = coach::puzzle_after(&puzzle, &saves::load())
        .map(|next| view! { <Link label=t!(button_next) href=href(&next) icon=Icon::Forward /> });
    view! {
        <DrillTable
            title
            note=puzzle_kind(&puzzle)
            task=t!(puzzle_task)
            drill=Drill::puzzle(&puzzle)
            seating=Seating::you_against(Side::South, Person::Computer)
            praise=t!(puzzle_praise)
            on_solved=move || saves::update(|progress: &mut Progress| {
                progress.solve_puzzle(puzzle.id)
            })
        >
            {next}
            <Link label=t!(puzzles_all) href="puzzles" icon=Icon::Puzzle />
        </DrillTable>
    }
    .into_any()
}
