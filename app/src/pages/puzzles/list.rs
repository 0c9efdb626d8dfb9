use leptos::prelude::*;
use mancala_engine::{Puzzle, Rules, Side, Theme};
use mancala_model::coach;
use mancala_model::route::puzzles_href;
use mancala_model::saves::Progress;
use mancala_model::words::games;
use mancala_model::words::puzzles::puzzle_kind;
use mancala_words::t;

use super::{daily, href, sets};
use crate::board::thumbnail;
use crate::pages::practice::{Saved, game_links};
use crate::services::today;
use crate::ui::{Entry, Icon, Link, Page, redraw};

pub fn puzzles(rules: Rules) -> AnyView {
    let (saved, today) = (Saved::load(), today());
    let top = move |progress: &Progress| {
        let next = coach::first_unsolved(rules, progress, today.get());
        // The daily puzzle is Kalah's.
        let (card, entry) = match rules {
            Rules::Kalah => (
                daily::card(saved, progress, today.get()),
                next.map(|it| next_entry(&it, progress)),
            ),
            _ => (next.map(|it| next_card(&it, progress)), None),
        };
        view! {
            {card}
            <ul class="entries">{entry} {mistakes(progress)}</ul>
        }
        .into_any()
    };
    let shelves = move |progress: &Progress| {
        let themes = Theme::of(rules).iter();
        themes
            .map(|&it| sets::shelf(rules, it, progress))
            .collect_view()
            .into_any()
    };
    view! {
        <Page title=games::titled(rules, t!(puzzles))>
            {game_links(rules, puzzles_href)}
            <div class="puzzles-top">{redraw(move || saved.with(top))}</div>
            <div class="shelves">{redraw(move || saved.with(shelves))}</div>
        </Page>
    }
    .into_any()
}

fn solved(rules: Rules, progress: &Progress) -> String {
    let all = Puzzle::of(rules);
    let solved = all.iter().filter(|it| progress.has_puzzle(it.id)).count();
    t!(puzzles_solved_of, solved, total: all.len())
}

fn next_entry(puzzle: &Puzzle, progress: &Progress) -> AnyView {
    let (title, detail) = (t!(puzzles_next), solved(puzzle.position.rules(), progress));
    view! { <Entry icon=Icon::Puzzle title detail href=href(puzzle) /> }.into_any()
}

fn next_card(puzzle: &Puzzle, progress: &Progress) -> AnyView {
    let label = t!(daily_solve);
    view! {
        <section class="card feature daily">
            <div class="feature-art">{thumbnail(&puzzle.position, Side::South)}</div>
            <div class="feature-text">
                <h2>{t!(puzzles_next)}</h2>
                <p class="small">{puzzle_kind(puzzle)}</p>
                <p class="small">{solved(puzzle.position.rules(), progress)}</p>
            </div>
            <div class="row">
                <Link label href=href(puzzle) icon=Icon::Play class="primary large" />
            </div>
        </section>
    }
    .into_any()
}

fn mistakes(progress: &Progress) -> AnyView {
    let detail = match progress.mistakes_waiting() {
        0 => t!(mistakes_how),
        count => t!(mistakes_waiting, count),
    };
    view! { <Entry icon=Icon::Target title=t!(mistakes_title) detail href="puzzles/mistakes" /> }
        .into_any()
}
