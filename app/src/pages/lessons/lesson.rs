use leptos::prelude::*;
use mancala_engine::{BySide, Game, Pit, Side};
use mancala_model::coach::{BASICS, LESSONS, Lesson, LessonState, points_the_way};
use mancala_model::seating::Seating;
use mancala_model::words::lessons::TEXTS;
use mancala_words::{Person, t};

use super::{first_game, href, progress_bar};
use crate::pages::dead_end::not_found;
use crate::pages::practice::{Saved, coaching, lesson_picture, point};
use crate::reactive::{flag, memo, text};
use crate::table::{Animator, Table};
use crate::ui::{Button, Icon, Link, redraw, when};

/// The one button that a child who cannot read should press.
const BECKONING: &str = "primary beckoning";

#[derive(Clone, Copy)]
struct Taking {
    lesson: &'static Lesson,
    game: RwSignal<Game>,
    misses: RwSignal<u32>,
    animator: Animator,
    saved: Saved,
}

impl Taking {
    fn start(lesson: &'static Lesson) -> Self {
        let seating = Seating::you_against(Side::South, Person::Computer);
        let local = BySide::from_fn(|side| side == Side::South);
        Self {
            lesson,
            game: RwSignal::new(lesson.game()),
            misses: RwSignal::new(0),
            animator: Animator::new(&lesson.game(), seating, local),
            saved: Saved::load(),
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
            self.saved.change(&|it| it.finish_lesson(self.lesson.id));
        }
        self.animator.show(&game);
        self.game.set(game);
    }

    fn try_again(self) {
        self.game.set(self.lesson.game());
        self.animator.jump(&self.lesson.game());
        *self.misses.write() += 1;
    }
}

pub fn lesson(index: usize) -> AnyView {
    let (Some(lesson), Some(words)) = (LESSONS.get(index), TEXTS.get(index)) else {
        return not_found();
    };
    let taking = Taking::start(lesson);
    let state = memo(move || taking.state());
    point(taking.animator, move || {
        let hint = lesson.hint(&taking.game.read());
        hint.filter(|_| points_the_way(index, taking.misses.get()))
    });
    let prompt = view! {
        {redraw(move || taking.saved.with(progress_bar))}
        <div class="coaching">
            {redraw(move || sign(index, state.get()))}
            {coaching(text(move || words.prompt(state.get())))}
        </div>
    };
    let headline = text(move || match state.get() {
        LessonState::Open => taking.animator.headline(),
        LessonState::Solved => t!(lesson_solved),
        LessonState::Missed => t!(lesson_missed),
    });
    let retry = move || {
        let (label, on_press) = (t!(button_try_again), move || taking.try_again());
        view! { <Button label icon=Icon::Undo class=BECKONING on_press /> }.into_any()
    };
    let skip = move || {
        view! { <Link label=t!(lesson_skip) href=href(index + 1) class="quiet" /> }.into_any()
    };
    let is = move |wanted| state.get() == wanted;
    view! {
        <Table
            title=words.title.text()
            note=text(move || t!(lesson_place, number: index + 1, total: LESSONS.len()))
            class="lesson"
            up=Some(("learn".into(), t!(lessons)))
            animator=taking.animator
            turn=memo(move || lesson.turn(&taking.game.read()))
            on_sow=Callback::new(move |pit| taking.sow(pit))
            headline
            celebrating=flag(move || is(LessonState::Solved))
            prompt=prompt.into_any()
        >
            {when(move || is(LessonState::Missed), retry)}
            {when(move || is(LessonState::Open) && index + 1 < LESSONS.len(), skip)}
            {when(move || is(LessonState::Solved), move || onwards(index + 1))}
        </Table>
    }
    .into_any()
}

/// Says in a picture what the line beside it says in words.
fn sign(index: usize, state: LessonState) -> AnyView {
    let (class, icon) = match state {
        LessonState::Open => return lesson_picture(index),
        LessonState::Solved => ("medal won", Icon::Star),
        LessonState::Missed => ("medal", Icon::Hint),
    };
    view! { <span class=class>{icon.view()}</span> }.into_any()
}

fn onwards(next: usize) -> AnyView {
    let (label, href) = match next {
        BASICS => (t!(lesson_next_tips), href(next)),
        _ if next == LESSONS.len() => (t!(puzzles), "puzzles".into()),
        _ => {
            let (label, href) = (t!(button_next), href(next));
            return view! { <Link label href icon=Icon::Onwards class=BECKONING /> }.into_any();
        }
    };
    view! {
        {first_game(BECKONING)}
        <Link label href class="quiet" />
    }
    .into_any()
}
