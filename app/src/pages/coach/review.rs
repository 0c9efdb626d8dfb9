use leptos::prelude::*;
use mancala_engine::Review;
use mancala_model::keys::Key;
use mancala_model::route::ReviewLink;
use mancala_model::thinking::{Reply, Request};
use mancala_model::words::play;

use super::retry::retry;
use super::review_panel::{panel, summary};
use super::walk::Walk;
use crate::browser::{dom, thinker};
use crate::table::Table;
use crate::ui::{Button, Icon, flag, text};

pub fn review(link: ReviewLink) -> AnyView {
    let review = RwSignal::new(Review::new(&link.game));
    let (running, retrying) = (RwSignal::new(true), RwSignal::new(None));
    let shown = RwSignal::new(link.game.until(0));
    analyse(review, running);

    let page = move || {
        let index = retrying.get();
        untrack(|| {
            let mistakes: Vec<_> = review
                .read()
                .verdicts()
                .filter(|verdict| link.is_own_mistake(verdict))
                .collect();
            let drill = index
                .and_then(|index| retry(&link.game, &link.seating(), &mistakes, index, retrying));
            drill.unwrap_or_else(|| {
                let walk = Walk::new(link.game.clone(), review, shown, link.seating());
                table(walk, link.clone(), running, retrying)
            })
        })
    };
    page.into_any()
}

/// Each question is short, so stopping is simply not asking the next.
fn analyse(review: RwSignal<Review>, running: RwSignal<bool>) {
    dom::watch(move || {
        if !running.get() {
            return;
        }
        dom::spawn(async move {
            while let Some(question) = review.with_untracked(Review::next_question) {
                let Reply::Answer(answer) = thinker::ask(Request::Answer(question)).await else {
                    break;
                };
                review.write().learn(&answer);
            }
        });
    });
}

fn table(
    walk: Walk,
    link: ReviewLink,
    running: RwSignal<bool>,
    retrying: RwSignal<Option<usize>>,
) -> AnyView {
    let (stage, length) = (walk.stage, link.game.ply());
    let on_key = Callback::new(move |key| {
        match key {
            Key::Left => walk.back(),
            Key::Right => walk.forward(),
            Key::First => walk.go_to(0),
            Key::Last => walk.go_to(length),
            _ => return false,
        }
        true
    });
    let can_go_back = flag(move || walk.shown.read().ply() > 0);
    let can_go_on = flag(move || !walk.is_on_game() || walk.ply() < length);
    let loser = link.resigned;
    let resigned = move || loser.filter(|_| !can_go_on.get() && !stage.busy.get());
    let place = text(move || {
        let whereabouts = if walk.is_on_game() {
            "Move"
        } else {
            "A side line from move"
        };
        format!("{whereabouts} {} of {length}", walk.ply())
    });
    view! {
        <Table
            title="Review"
            note=place
            class="review"
            stage
            may_sow=flag(|| true)
            on_sow=Callback::new(move |pit| walk.sow(pit))
            headline=text(move || play::state(
                &stage.board.seating.read(),
                &stage.position(),
                resigned(),
            ))
            thinking=flag(move || walk.is_thinking())
            on_key
            prompt=summary(walk, link.clone(), running, retrying)
            panel=panel(walk, &link)
        >
            <Button
                label="First move"
                icon=Icon::First
                class="icon-only"
                enabled=can_go_back
                on_press=move || walk.go_to(0)
            />
            <Button
                label="Previous move"
                icon=Icon::Back
                class="icon-only"
                enabled=can_go_back
                on_press=move || walk.back()
            />
            <Button
                label="Next move"
                icon=Icon::Forward
                class="icon-only"
                enabled=can_go_on
                on_press=move || walk.forward()
            />
            <Button
                label="Last move"
                icon=Icon::Last
                class="icon-only"
                enabled=can_go_on
                on_press=move || walk.go_to(length)
            />
        </Table>
    }
    .into_any()
}
