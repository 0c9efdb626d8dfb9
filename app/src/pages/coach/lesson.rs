use leptos::prelude::*;
use mancala_engine::{BySide, Side};
use mancala_model::coach::{BASICS, LESSONS, Standing};
use mancala_model::saves::Progress;
use mancala_model::seating::Seating;
use mancala_model::words::{self, play};

use crate::browser::storage;
use crate::pages::lost::not_found;
use crate::table::{Stage, Table};
use crate::ui::{Button, Icon, Link, classes, flag, text, when};

pub fn lesson(index: usize) -> AnyView {
    let Some(lesson) = LESSONS.get(index) else {
        return not_found();
    };
    let game = RwSignal::new(lesson.game());
    let seating = Seating::you_against(Side::South, words::COMPUTER);
    let stage = Stage::new(
        &lesson.game(),
        seating,
        BySide {
            south: true,
            north: false,
        },
    );
    let sow = move |pit| {
        let mut played = game.get_untracked();
        let mut next = Some(pit);
        while next.is_some_and(|pit| played.sow(pit).is_ok()) {
            next = if let Standing::Reply(pit) = lesson.judge(&played) {
                Some(pit)
            } else {
                None
            };
        }
        if lesson.judge(&played) == Standing::Solved {
            storage::update(|progress: &mut Progress| progress.finish_lesson(lesson.id));
        }
        stage.show(&played);
        game.set(played);
    };
    let missed_before = StoredValue::new(false);
    let again = move || {
        game.set(lesson.game());
        stage.jump(&lesson.game());
        // After a second miss, point the way.
        if std::mem::replace(&mut *missed_before.write_value(), true) {
            stage.board.suggested.set(lesson.first_pit());
        }
    };

    let standing = move || {
        if stage.busy.get() {
            Standing::Open
        } else {
            lesson.judge(&game.read())
        }
    };
    let solved = flag(move || standing() == Standing::Solved);
    let says = text(move || {
        match standing() {
            Standing::Solved => lesson.praise,
            Standing::Missed => lesson.nudge,
            _ => lesson.task,
        }
        .into()
    });
    let headline = text(move || match standing() {
        Standing::Solved if !stage.position().is_over() => "Well done!".into(),
        Standing::Missed => "Not quite".into(),
        _ => play::state(&stage.board.seating.read(), &stage.position(), None),
    });
    let prompt = view! {
        <p aria-live="polite">{move || says.get()}</p>
        {steps(index)}
    };
    let retry = move || {
        view! { <Button label="Try again" icon=Icon::Undo class="primary" on_press=again /> }
            .into_any()
    };
    let skip = move || {
        view! { <Link label="Skip" href=format!("learn/{}", index + 2) icon=Icon::Forward /> }
            .into_any()
    };
    view! {
        <Table
            title=lesson.title
            note=text(move || format!("Lesson {} of {}", index + 1, LESSONS.len()))
            stage
            may_sow=flag(move || lesson.judge(&game.read()) == Standing::Open)
            on_sow=Callback::new(sow)
            headline
            prompt=prompt.into_any()
        >
            {when(move || standing() == Standing::Missed, retry)}
            {when(move || !solved.get() && index + 1 < LESSONS.len(), skip)}
            {when(move || solved.get(), move || onwards(index))}
        </Table>
    }
    .into_any()
}

fn onwards(index: usize) -> AnyView {
    let next = format!("learn/{}", index + 2);
    let play = || view! { <Link label="Play a game" href="computer?level=easy" icon=Icon::Play class="primary" /> };
    match index + 1 {
        BASICS => view! {
            {play()}
            <Link label="Next: tips" href=next icon=Icon::Forward />
        }
        .into_any(),
        done if done == LESSONS.len() => view! {
            {play()}
            <Link label="Puzzles" href="puzzles" icon=Icon::Puzzle />
        }
        .into_any(),
        _ => {
            view! { <Link label="Next" href=next icon=Icon::Forward class="primary" /> }.into_any()
        }
    }
}

fn steps(current: usize) -> AnyView {
    let progress = storage::load::<Progress>();
    let step = |index: usize| {
        let done = progress.has_lesson(LESSONS[index].id);
        let label = format!(
            "Lesson {}: {}{}",
            index + 1,
            LESSONS[index].title,
            if done { ", done" } else { "" }
        );
        view! {
            <a
                href=format!("learn/{}", index + 1)
                class=classes(&[("done", done)])
                title=label.clone()
                aria-label=label
                aria-current=(index == current).then(|| "step".to_owned())
            />
        }
    };
    view! {
        <nav class="steps" aria-label="Lessons">
            {(0..LESSONS.len()).map(step).collect_view()}
        </nav>
    }
    .into_any()
}
