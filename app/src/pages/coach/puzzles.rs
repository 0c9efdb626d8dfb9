use leptos::prelude::*;
use mancala_engine::{Difficulty, Game, Outcome, Puzzle, Side, Theme};
use mancala_model::coach::next_puzzle;
use mancala_model::saves::Progress;
use mancala_model::seating::Seating;
use mancala_model::words::{self, coach};

use super::drill::Drill;
use crate::browser::{dom, storage};
use crate::pages::lost::not_found;
use crate::ui::{Entry, Icon, Link, Page, classes};

const DAY_MS: u64 = 86_400_000;

/// The day turns at midnight UTC, so that everyone has the same puzzle at the same moment.
fn todays() -> Option<Puzzle> {
    Puzzle::daily((dom::now_ms() / DAY_MS) as u32)
}

fn kind(puzzle: &Puzzle) -> String {
    format!(
        "{} · {}",
        coach::theme(puzzle.theme),
        coach::difficulty(puzzle.difficulty)
    )
}

pub fn puzzles() -> AnyView {
    let (progress, all) = (storage::load::<Progress>(), Puzzle::all());
    let daily = todays().map(|puzzle| {
        let icon = if progress.has_puzzle(puzzle.id) { Icon::Check } else { Icon::Puzzle };
        let solved = if icon == Icon::Check { " · solved" } else { "" };
        view! { <Entry icon title="Today’s puzzle" detail=kind(&puzzle) + solved href="puzzles/daily" /> }
    });
    let next = next_puzzle(&progress, &|_| true).map(|puzzle| {
        let solved = all.iter().filter(|puzzle| progress.has_puzzle(puzzle.id)).count();
        let detail = format!("{solved} of {} solved", all.len());
        view! { <Entry icon=Icon::Play title="Next puzzle" detail href=format!("puzzles/{}", puzzle.id) /> }
    });
    let themes: Vec<_> = Theme::ALL
        .into_iter()
        .map(|theme| shelf(theme, &all, &progress))
        .collect();
    view! {
        <Page title="Puzzles" class="narrow">
            <ul class="entries modes">{daily} {next}</ul>
            {themes}
        </Page>
    }
    .into_any()
}

fn shelf(theme: Theme, all: &[Puzzle], progress: &Progress) -> AnyView {
    let of_theme = || all.iter().filter(move |puzzle| puzzle.theme == theme);
    let tile = |puzzle: &Puzzle| {
        let done = progress.has_puzzle(puzzle.id);
        let label = format!("Puzzle {}{}", puzzle.id, if done { ", solved" } else { "" });
        view! {
            <a
                href=format!("puzzles/{}", puzzle.id)
                class=classes(&[("done", done)])
                aria-label=label
            >
                {puzzle.id.to_string()}
            </a>
        }
    };
    let grade = |difficulty: Difficulty| {
        let tiles: Vec<_> = of_theme()
            .filter(|puzzle| puzzle.difficulty == difficulty)
            .map(tile)
            .collect();
        (!tiles.is_empty()).then(|| {
            view! {
                <p class="small">{coach::difficulty(difficulty)}</p>
                <div class="tiles">{tiles}</div>
            }
        })
    };
    let solved = of_theme()
        .filter(|puzzle| progress.has_puzzle(puzzle.id))
        .count();
    view! {
        <details class="card">
            <summary>
                <strong>{coach::theme(theme)}</strong>
                <span class="small">{format!(" {solved} of {}", of_theme().count())}</span>
            </summary>
            {Difficulty::ALL.into_iter().map(grade).collect_view()}
        </details>
    }
    .into_any()
}

pub fn daily_puzzle() -> AnyView {
    todays().map_or_else(not_found, |puzzle| solve("Today’s puzzle".into(), puzzle))
}

pub fn puzzle(id: u16) -> AnyView {
    Puzzle::with_id(id).map_or_else(not_found, |puzzle| solve(format!("Puzzle {id}"), puzzle))
}

fn solve(title: String, puzzle: Puzzle) -> AnyView {
    // Onwards through the set, so that skipping never leads back to the puzzle that was skipped.
    let progress = storage::load::<Progress>();
    let later = next_puzzle(&progress, &|other| {
        (other.difficulty, other.id) > (puzzle.difficulty, puzzle.id)
    });
    let next = later.or_else(|| next_puzzle(&progress, &|other| other.id != puzzle.id));
    view! {
        <Drill
            title
            note=kind(&puzzle)
            task=coach::PUZZLE_TASK.into()
            game=Game::new(puzzle.position)
            seating=Seating::you_against(Side::South, words::COMPUTER)
            keep=Outcome::Win
            answer=puzzle.answer
            praise=coach::PUZZLE_SOLVED.into()
            on_solved=move || storage::update(|progress: &mut Progress| {
                progress.solve_puzzle(puzzle.id)
            })
        >
            {next
                .map(|next| {
                    view! {
                        <Link label="Next" href=format!("puzzles/{}", next.id) icon=Icon::Forward />
                    }
                })}
            <Link label="All puzzles" href="puzzles" icon=Icon::Puzzle />
        </Drill>
    }
    .into_any()
}
