//! One position in which to find a good pit. A wrong try is answered on the board.

use leptos::prelude::*;
use mancala_engine::{BySide, Game, Outcome, Pit, Side};
use mancala_model::coach::refuted;
use mancala_model::seating::Seating;
use mancala_model::thinking::{Reply, Request};
use mancala_model::words::{coach, play};

use crate::browser::{dom, thinker};
use crate::table::{Stage, Table};
use crate::ui::{Action, Button, Icon, flag, text, when};

/// How many full budgets a try gets before an estimate has to do.
const PROOF_ROUNDS: usize = 6;

#[derive(Clone, PartialEq, Eq)]
enum Attempt {
    Open,
    Checking(Pit),
    Right(String),
    Wrong(String),
}

#[component]
pub fn Drill(
    #[prop(into)] title: String,
    note: String,
    task: String,
    game: Game,
    seating: Seating,
    /// Every pit that keeps this outcome is right.
    keep: Outcome,
    /// One such pit, for a player who gives up.
    answer: Pit,
    /// What is known of that pit, which needs no checking.
    praise: String,
    #[prop(into)] on_solved: Action,
    /// The buttons that lead on.
    children: Children,
) -> impl IntoView {
    thinker::prepare(true);
    let (position, side) = (
        game.position(),
        game.position().to_move().unwrap_or(Side::South),
    );
    let stage = Stage::new(&game, seating.clone(), BySide::from_fn(|each| each == side));
    let (game, attempt) = (StoredValue::new(game), RwSignal::new(Attempt::Open));

    dom::watch(move || {
        let Attempt::Checking(pit) = attempt.get() else {
            return;
        };
        let (mut tried, seating, on_solved) =
            (game.get_value(), seating.clone(), on_solved.clone());
        _ = tried.sow(pit);
        untrack(|| stage.show(&tried));
        let why = coach::why(&seating, &position, pit);
        if pit == answer {
            on_solved.run();
            return attempt.set(Attempt::Right(format!("{why} {praise}")));
        }
        dom::spawn(async move {
            for rounds_left in (0..PROOF_ROUNDS).rev() {
                let Reply::Line(found) = thinker::ask(Request::Line(tried.position())).await else {
                    break;
                };
                let value = found.value(side);
                if !value.outcome_is_proven() && rounds_left > 0 {
                    continue;
                }
                let outlook = coach::outlook(&seating, side, value);
                if value.outcome() >= keep {
                    on_solved.run();
                    return attempt.set(Attempt::Right(format!("{why} {outlook}")));
                }
                stage.show(&refuted(&tried, found.line(), side));
                return attempt.set(Attempt::Wrong(format!("That lets it slip. {outlook}")));
            }
        });
    });
    let again = move || {
        attempt.set(Attempt::Open);
        stage.jump(&game.get_value());
    };
    let reveal = move || {
        again();
        stage.say_only(coach::why(&stage.board.seating.read(), &position, answer));
        stage.board.suggested.set(Some(answer));
    };

    let says = text(move || match attempt.get() {
        Attempt::Right(words) | Attempt::Wrong(words) => words,
        _ => task.clone(),
    });
    let headline = text(move || match attempt.get() {
        Attempt::Open => play::turn(&stage.board.seating.read(), side),
        Attempt::Checking(_) => "Checking".into(),
        Attempt::Right(_) => "That’s it!".into(),
        Attempt::Wrong(_) => "Not that one".into(),
    });
    let solved = flag(move || matches!(*attempt.read(), Attempt::Right(_)));
    let retry = move || {
        view! { <Button label="Try again" icon=Icon::Undo class="primary" on_press=again /> }
            .into_any()
    };
    let give_up =
        move || view! { <Button label="Show me" icon=Icon::Hint on_press=reveal /> }.into_any();
    view! {
        <Table
            title
            note=text(move || note.clone())
            stage
            may_sow=flag(move || *attempt.read() == Attempt::Open)
            on_sow=Callback::new(move |pit| attempt.set(Attempt::Checking(pit)))
            headline
            thinking=flag(move || matches!(*attempt.read(), Attempt::Checking(_)))
            celebrating=flag(move || solved.get() && !stage.busy.get())
            prompt=view! { <p aria-live="polite">{move || says.get()}</p> }.into_any()
        >
            {when(move || matches!(*attempt.read(), Attempt::Wrong(_)), retry)}
            {when(move || !solved.get(), give_up)}
            {children()}
        </Table>
    }
}
