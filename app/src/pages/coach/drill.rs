//! One position in which to find a good pit. A wrong try is answered on the board.

use leptos::prelude::*;
use mancala_engine::BySide;
use mancala_model::coach::{Attempt, Drill};
use mancala_model::seating::Seating;
use mancala_model::words::{coach, puzzles};
use mancala_words::t;

use crate::reactive::{flag, memo, spawn, text, watch};
use crate::services::computer;
use crate::table::{Animator, Table};
use crate::ui::{Button, Handler, Icon, when};

#[derive(Clone, Copy)]
struct Running {
    drill: RwSignal<Drill>,
    animator: Animator,
}

impl Running {
    fn start(drill: Drill, seating: Seating) -> Self {
        computer::prepare(true);
        let local = BySide::from_fn(|side| side == drill.side());
        let running = Self {
            animator: Animator::new(drill.shown(), seating, local),
            drill: RwSignal::new(drill),
        };
        watch(move || running.check());
        running
    }

    fn change(self, change: impl FnOnce(&mut Drill)) {
        self.drill.update(change);
        self.animator.show(self.drill.get_untracked().shown());
    }

    /// Runs again at each change, which cancels a question about an earlier try.
    fn check(self) {
        if let Some(position) = self.drill.read().question() {
            spawn(async move {
                if let Some(found) = computer::assess(position).await {
                    self.change(|drill| drill.learn(&found));
                }
            });
        }
    }

    fn reset(self) {
        self.drill.update(Drill::reset);
        self.animator.jump(self.drill.get_untracked().shown());
    }

    fn reveal(self) {
        self.reset();
        let (drill, board) = (self.drill.get_untracked(), self.animator.board);
        let why = coach::why(
            &board.seating.get_untracked(),
            &drill.position(),
            drill.answer(),
        );
        self.animator.narrator.say_only(why);
        board.suggested.set(Some(drill.answer()));
    }
}

pub fn try_again(on_press: Handler) -> AnyView {
    let label = t!(button_try_again);
    view! { <Button label icon=Icon::Undo class="primary" on_press /> }.into_any()
}

#[component]
pub fn DrillTable(
    title: String,
    note: String,
    task: String,
    drill: Drill,
    seating: Seating,
    /// What is known of the drill's own answer.
    praise: String,
    #[prop(into)] on_solved: Handler,
    /// The buttons that lead on.
    children: Children,
) -> impl IntoView {
    let running = Running::start(drill, seating);
    let Running { drill, animator } = running;
    let seating = animator.board.seating;
    let is_solved = flag(move || drill.read().is_solved());
    watch(move || {
        if is_solved.get() {
            untrack(|| on_solved.run());
        }
    });
    let says = text(move || {
        puzzles::drill_verdict(&seating.read(), &drill.read(), &praise).unwrap_or(task.clone())
    });
    let retry = move || try_again((move || running.reset()).into());
    let give_up = move || {
        let on_press = move || running.reveal();
        view! { <Button label=t!(button_show_me) icon=Icon::Hint on_press /> }.into_any()
    };
    view! {
        <Table
            title
            note=text(move || note.clone())
            animator
            turn=memo(move || drill.read().turn())
            on_sow=Callback::new(move |pit| running.change(|drill| drill.try_pit(pit)))
            headline=text(move || puzzles::drill_headline(&seating.read(), &drill.read()))
            thinking=flag(move || drill.read().question().is_some())
            celebrating=flag(move || is_solved.get() && !animator.busy.get())
            prompt=view! { <p aria-live="polite" prop:textContent=says /> }.into_any()
        >
            {when(move || matches!(drill.read().attempt(), Attempt::Wrong(_)), retry)}
            {when(move || !is_solved.get(), give_up)}
            {children()}
        </Table>
    }
}
