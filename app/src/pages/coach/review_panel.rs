//! What a review says around its board.

use leptos::prelude::*;
use mancala_engine::{Grade, Side, Sowing};
use mancala_model::route::{LocalLink, ReviewLink};
use mancala_model::words::{coach, play};

use super::graph::graph;
use super::walk::Walk;
use crate::browser::dom;
use crate::shell::App;
use crate::table::LevelChoice;
use crate::ui::{Button, Dialog, Icon, ShareLink, classes, flag, text, when};

/// The analysis's progress, and then the turning point.
pub fn summary(
    walk: Walk,
    link: ReviewLink,
    running: RwSignal<bool>,
    retrying: RwSignal<Option<usize>>,
) -> AnyView {
    let seating = walk.stage.board.seating;
    let percent = text(move || walk.review.read().percent().to_string());
    let done = flag(move || percent.get() == "100");
    let says = text(move || match (done.get(), running.get()) {
        (true, _) => coach::summary(&walk.review.read(), &seating.read()),
        (false, true) => "Analysing, from the end backwards…".into(),
        (false, false) => "The analysis is stopped. What it found so far is below.".into(),
    });
    let progress = move || {
        let button = move || {
            let label = if running.get() { "Cancel" } else { "Resume" };
            view! { <Button label on_press=move || running.update(|running| *running ^= true) /> }
                .into_any()
        };
        view! {
            <progress max="100" value=move || percent.get() aria-label="Analysis" />
            {button}
        }
        .into_any()
    };
    let findings = move || {
        let review = walk.review.read();
        let turn = coach::turning_point(&review, &seating.read()).map(|turn| {
            view! {
                <Button
                    label="Show me"
                    icon=Icon::Hint
                    on_press=move || walk.show_better_line(turn.ply)
                />
            }
        });
        let retry = review
            .verdicts()
            .any(|verdict| link.is_own_mistake(&verdict))
            .then(|| {
                view! {
                    <Button
                        label="Try again"
                        icon=Icon::Undo
                        class="primary"
                        on_press=move || retrying.set(Some(0))
                    />
                }
            });
        view! {
            {turn}
            {retry}
        }
        .into_any()
    };
    view! {
        <p class="summary" aria-live="polite">
            {move || says.get()}
        </p>
        <div class="row">
            {when(move || !done.get(), progress)} {when(move || done.get(), findings)}
        </div>
    }
    .into_any()
}

pub fn panel(walk: Walk, link: &ReviewLink) -> AnyView {
    let comment = text(move || walk.comment());
    let last_was_worse = move || {
        let verdict = walk.review.read().verdict(walk.ply().checked_sub(1)?)?;
        (walk.is_on_game() && verdict.best != verdict.pit).then_some(verdict.ply)
    };
    let better_line = move || _ = last_was_worse().map(|ply| walk.show_better_line(ply));
    let back = move || {
        view! {
            <Button
                label="Back to the game"
                icon=Icon::Undo
                on_press=move || walk.go_to(walk.ply())
            />
        }
        .into_any()
    };
    let better = move || {
        view! {
            <Button
                label="Better line"
                icon=Icon::Hint
                enabled=flag(move || last_was_worse().is_some())
                on_press=better_line
            />
        }
        .into_any()
    };
    let rows: Vec<_> = link
        .game
        .sowings()
        .enumerate()
        .map(|(ply, sowing)| move_row(walk, ply, &sowing))
        .collect();
    view! {
        <p class="comment" aria-live="polite">
            {move || comment.get()}
        </p>
        {graph(walk)}
        <div class="row">
            {when(move || walk.is_on_game(), better)} {when(move || !walk.is_on_game(), back)}
            {play_on(walk)} {share(link)}
        </div>
        <ol class="moves" aria-label="Moves">
            {rows}
        </ol>
    }
    .into_any()
}

fn move_row(walk: Walk, ply: usize, sowing: &Sowing) -> AnyView {
    let seating = walk.stage.board.seating.get_untracked();
    let (side, bottom) = (sowing.side(), seating.bottom);
    let what = format!(
        "{} · pit {} ",
        play::name(&seating, side),
        seating.on_screen(side, sowing.pit())
    );
    let verdict = move || walk.review.read().verdict(ply);
    let grade = text(move || {
        let graded =
            verdict().map(|verdict| (verdict.grade_is_proven(), coach::grade(verdict.grade())));
        graded
            .map(|(proven, grade)| format!("{}{grade} ", if proven { "" } else { "≈" }))
            .unwrap_or_default()
    });
    let margin = text(move || {
        walk.review
            .read()
            .value(ply + 1, bottom)
            .map(coach::margin)
            .unwrap_or_default()
    });
    let class = text(move || {
        let grade = verdict().map(|verdict| verdict.grade());
        let bad = matches!(grade, Some(Grade::Mistake | Grade::Blunder));
        classes(&[
            ("rivals", side != bottom),
            ("bad", bad),
            ("best", grade == Some(Grade::Best)),
        ])
    });
    let current = flag(move || walk.ply() == ply + 1);
    view! {
        <li>
            <button
                type="button"
                class=move || class.get()
                aria-current=move || current.get().then(|| "step".to_owned())
                on:click=move |_| walk.go_to(ply + 1)
            >
                <span>{format!("{} ", ply + 1)}</span>
                <span>{what}</span>
                <strong>{move || grade.get()}</strong>
                <span>{move || margin.get()}</span>
            </button>
        </li>
    }
    .into_any()
}

fn play_on(walk: Walk) -> AnyView {
    let App {
        prefs, navigation, ..
    } = App::get();
    let open = RwSignal::new(false);
    let play = move || {
        let side: Side = walk.bottom();
        let link = LocalLink::new(Some(prefs.now().level), walk.shown.read().position());
        navigation.go(&LocalLink { side, ..link }.href());
    };
    let unfinished = flag(move || !walk.shown.read().position().is_over());
    view! {
        <Button
            label="Play on"
            icon=Icon::Computer
            enabled=unfinished
            on_press=move || open.set(true)
        />
        <Dialog title="Play on from here" open>
            <LevelChoice />
            <Button label="Play" icon=Icon::Play class="primary large" on_press=play />
        </Dialog>
    }
    .into_any()
}

fn share(link: &ReviewLink) -> AnyView {
    let (open, url) = (RwSignal::new(false), dom::base_url() + &link.href());
    view! {
        <Button label="Share" icon=Icon::Share on_press=move || open.set(true) />
        <Dialog title="Share this game" open>
            <ShareLink url=url.clone() />
        </Dialog>
    }
    .into_any()
}
