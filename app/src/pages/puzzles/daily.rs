//! The daily puzzle, and its card in the list.

use leptos::prelude::*;
use mancala_engine::{Puzzle, Rules, Side};
use mancala_model::calendar::Day;
use mancala_model::coach::{Drill, Exercise, Standing, Subject};
use mancala_model::saves::Progress;
use mancala_model::seating::Seating;
use mancala_model::words::{facts, puzzles};
use mancala_words::{Person, t};

use super::DrillTable;
use super::result::{share_button, week};
use super::solve::back_to_list;
use crate::board::thumbnail;
use crate::browser::clock;
use crate::pages::dead_end::not_found;
use crate::pages::practice::Saved;
use crate::reactive::memo;
use crate::services::{App, today};
use crate::ui::{Button, Icon, Link, redraw};

const HREF: &str = "puzzles/daily";

fn of(day: Day) -> Option<(Puzzle, Exercise)> {
    let puzzle = Puzzle::daily(day.0)?;
    let subject = Subject::Daily(puzzle);
    Some((puzzle, Exercise { subject, day }))
}

pub fn daily_puzzle() -> AnyView {
    let (saved, today, navigation) = (Saved::load(), today(), App::get().navigation);
    let day = today.get_untracked();
    let Some((puzzle, exercise)) = of(day) else {
        return not_found();
    };
    let state = memo(move || (saved.with(|it| it.has_daily(day)), today.get() != day));
    let onwards = move |is_finished: bool| {
        redraw(move || {
            let (is_solved, is_old) = state.get();
            let share = is_solved.then(|| untrack(|| share_button(saved, day, is_finished)));
            let more = if is_old {
                let on_press = move || navigation.go(HREF);
                view! { <Button label=t!(daily_new) icon=Icon::Calendar on_press /> }.into_any()
            } else if is_solved && is_finished {
                view! { <Link label=t!(puzzles_more) href="puzzles" icon=Icon::Puzzle /> }
                    .into_any()
            } else {
                back_to_list(Rules::Kalah, is_finished)
            };
            (share, more).into_any()
        })
    };
    view! {
        <DrillTable
            title=t!(puzzle_daily)
            note=clock::date_of(day)
            task=puzzles::task(&puzzle)
            drill=Drill::puzzle(&puzzle)
            seating=Seating::you_against(Side::South, Person::Computer)
            exercise=Some(exercise)
            saved
            onwards=Callback::new(onwards)
        />
    }
    .into_any()
}

pub fn card(saved: Saved, progress: &Progress, day: Day) -> Option<AnyView> {
    let (puzzle, exercise) = of(day)?;
    let standing = exercise.standing(progress);
    let about = match standing {
        Standing::Open => facts(&[clock::date_of(day), puzzles::puzzle_kind(&puzzle)]),
        Standing::Shown => t!(daily_seen),
        Standing::Solved => t!(daily_tomorrow),
    };
    let (label, class) = match standing {
        Standing::Open => (t!(daily_solve), "primary large"),
        _ => (t!(daily_again), ""),
    };
    let card = view! {
        <section class="card feature daily">
            <div class="feature-art">{thumbnail(&puzzle.position, Side::South)}</div>
            <div class="feature-text">
                <h2>{t!(puzzle_daily)}</h2>
                <p class="small">{about}</p>
            </div>
            {week(progress, day)}
            <div class="row">
                {(standing == Standing::Solved).then(|| share_button(saved, day, true))}
                <Link label href=HREF icon=Icon::Play class />
            </div>
        </section>
    };
    Some(card.into_any())
}
