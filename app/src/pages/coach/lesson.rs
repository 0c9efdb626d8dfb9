use leptos::prelude::*;
use mancala_engine::{BySide, Game, Pit, Side};
use mancala_model::coach::{BASICS, LESSONS, Lesson, LessonState};
use mancala_model::saves::Progress;
use mancala_model::seating::Seating;
use mancala_model::words::lessons::TEXTS;
use mancala_words::{Person, t};

use super::drill::try_again;
use crate::pages::dead_end::not_found;
use crate::reactive::{memo, text};
use crate::services::saves;
use crate::table::{Animator, Table};
use crate::ui::{Icon, Link, classes, when};

#[derive(Clone, Copy)]
struct Taking {
    lesson: &'static Lesson,
    game: RwSignal<Game>,
    animator: Animator,
    missed_before: StoredValue<bool>,
}

impl Taking {
    fn start(lesson: &'static Lesson) -> Self {
        let seating = Seating::you_against(Side::South, Person::Computer);
        let local = BySide::from_fn(|side| side == Side::South);
        Self {
            lesson,
            game: RwSignal::new(lesson.game()),
            animator: Animator::new(&lesson.game(), seating, local),
            missed_before: StoredValue::new(false),
        }
    }

    /// A try is judged once its seeds have landed.
    fn state(self) -> LessonState {
        if self.animator.busy.get() {
            return LessonState::Open;
        }
        self.lesson.judge(&self.game.read())
    }

    fn sow(self, pit: Pit) {
        let game = self.lesson.after(&self.game.get_untracked(), pit);
        if self.lesson.judge(&game) == LessonState::Solved {
            saves::update(|progress: &mut Progress| progress.finish_lesson(self.lesson.id));
        }
        self.animator.show(&game);
        self.game.set(game);
    }

    fn try_again(self) {
        self.game.set(self.lesson.game());
        self.animator.jump(&self.lesson.game());
        // After a second miss, point the way.
        if std::mem::replace(&mut *self.missed_before.write_value(), true) {
            self.animator.board.suggested.set(self.lesson.first_pit());
        }
    }

    fn headline(self) -> String {
        match self.state() {
            LessonState::Solved if self.animator.result().is_none() => t!(lesson_solved),
            LessonState::Missed => t!(lesson_missed),
            _ => self.animator.headline(),
        }
    }
}

pub fn lesson(index: usize) -> AnyView {
    let (Some(lesson), Some(words)) = (LESSONS.get(index), TEXTS.get(index)) else {
        return not_found();
    };
    let taking = Taking::start(lesson);
    let prompt = view! {
        <p aria-live="polite" prop:textContent=text(move || words.prompt(taking.state())) />
        {steps(index)}
    };
    let retry = move || try_again((move || taking.try_again()).into());
    let skip = move || {
        view! { <Link label=t!(lesson_skip) href=href(index + 1) icon=Icon::Forward /> }.into_any()
    };
    let is_solved = move || taking.state() == LessonState::Solved;
    view! {
        <Table
            title=words.title.text()
            note=text(move || t!(lesson_place, number: index + 1, total: LESSONS.len()))
            animator=taking.animator
            turn=memo(move || lesson.turn(&taking.game.read()))
            on_sow=Callback::new(move |pit| taking.sow(pit))
            headline=text(move || taking.headline())
            prompt=prompt.into_any()
        >
            {when(move || taking.state() == LessonState::Missed, retry)}
            {when(move || !is_solved() && index + 1 < LESSONS.len(), skip)}
            {when(is_solved, move || onwards(index + 1))}
        </Table>
    }
    .into_any()
}

fn href(index: usize) -> String {
    format!("learn/{}", index + 1)
}

fn onwards(next: usize) -> AnyView {
    let (label, href, icon) = match next {
        BASICS => (t!(lesson_next_tips), href(next), Icon::Forward),
        _ if next == LESSONS.len() => (t!(puzzles), "puzzles".into(), Icon::Puzzle),
        _ => {
            let (label, href) = (t!(button_next), href(next));
            return view! { <Link label href icon=Icon::Forward class="primary" /> }.into_any();
        }
    };
    view! {
        <Link
            label=t!(button_play_a_game)
            href="computer?level=easy"
            icon=Icon::Play
            class="primary"
        />
        <Link label href icon />
    }
    .into_any()
}

fn steps(current: usize) -> AnyView {
    let progress: Progress = saves::load();
    let step = |index: usize| {
        let is_done = progress.has_lesson(LESSONS[index].id);
        let label = TEXTS[index].link(index + 1, is_done);
        view! {
            <a
                href=href(index)
                class=classes(&[("done", is_done)])
                title=label.clone()
                aria-label=label
                aria-current=(index == current).then(|| "step".to_owned())
            />
        }
    };
    view! {
        <nav class="steps" aria-label=t!(lessons)>
            {(0..LESSONS.len()).map(step).collect_view()}
        </nav>
    }
    .into_any()
}
