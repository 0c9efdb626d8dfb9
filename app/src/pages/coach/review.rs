use leptos::prelude::*;
use mancala_engine::Review;
use mancala_model::coach::Cursor;
use mancala_model::input::{Direction, Shortcut, Turn};
use mancala_model::route::ReviewLink;
use mancala_model::thinking::{Reply, Request};
use mancala_model::words;
use mancala_words::t;

use super::reader::Reader;
use super::retry::{remember_mistakes, retry};
use super::review_panel::panel;
use super::summary::summary;
use crate::reactive::{flag, memo, spawn, text, watch};
use crate::services::computer;
use crate::table::Table;
use crate::ui::{Button, Icon, redraw};

pub fn review(link: ReviewLink) -> AnyView {
    let review = RwSignal::new(Review::new(&link.game));
    let cursor = RwSignal::new(Cursor::new(link.game.clone()));
    let (running, retrying) = (RwSignal::new(true), RwSignal::new(None));
    watch(move || {
        if running.get() {
            spawn(analyse(review));
        }
    });
    let reviewed = link.clone();
    watch(move || remember_mistakes(&reviewed, &review.read()));
    redraw(move || {
        let index = retrying.get();
        untrack(|| {
            let drill = index
                .and_then(|index| retry(&link, &link.seating(), &review.get(), index, retrying));
            drill.unwrap_or_else(|| {
                let reader = Reader::new(&link, review, cursor);
                table(
                    reader,
                    summary(reader, &link, running, retrying),
                    panel(reader, &link),
                )
            })
        })
    })
}

/// Each question is short, so stopping is simply not asking the next.
async fn analyse(review: RwSignal<Review>) {
    while let Some(question) = review.with_untracked(Review::next_question) {
        let Reply::Answer(answer) = computer::ask(Request::Answer(question)).await else {
            break;
        };
        review.write().learn(&answer);
    }
}

/// Says whether the direction means anything in a review.
fn step(reader: Reader, direction: Direction) -> bool {
    reader.go(match direction {
        Direction::Left => Cursor::back,
        Direction::Right => Cursor::forward,
        Direction::First => |cursor: &mut Cursor| cursor.go_to(0),
        Direction::Last => |cursor: &mut Cursor| cursor.go_to(cursor.length()),
        Direction::Up | Direction::Down => return false,
    });
    true
}

fn table(reader: Reader, prompt: AnyView, panel: AnyView) -> AnyView {
    let cursor = reader.cursor;
    let can_go_back = flag(move || cursor.read().shown().ply() > 0);
    let can_go_on = flag(move || !cursor.read().is_at_end());
    let button = move |label, icon, enabled, direction| {
        view! {
            <Button
                label
                icon
                class="icon-only"
                enabled
                on_press=move || _ = step(reader, direction)
            />
        }
    };
    view! {
        <Table
            title=t!(review)
            note=text(move || words::review::place(&cursor.read()))
            class="review"
            animator=reader.animator
            turn=memo(|| Turn::Yours)
            on_sow=Callback::new(move |pit| reader.go(|cursor| cursor.sow(pit)))
            thinking=flag(move || cursor.read().question().is_some())
            on_key=Callback::new(move |key| matches!(key, Shortcut::Move(to) if step(reader, to)))
            prompt
            panel
        >
            {button(t!(review_first), Icon::First, can_go_back, Direction::First)}
            {button(t!(review_previous), Icon::Back, can_go_back, Direction::Left)}
            {button(t!(review_next), Icon::Forward, can_go_on, Direction::Right)}
            {button(t!(review_last), Icon::Last, can_go_on, Direction::Last)}
        </Table>
    }
    .into_any()
}
