//! "Try again": a player's own mistakes, one after another.

use leptos::prelude::*;
use mancala_engine::{Game, Verdict};
use mancala_model::seating::Seating;
use mancala_model::words::coach;

use super::drill::Drill;
use crate::ui::{Button, Icon};

/// Shows the mistake that `current` counts to, and sets it to `None` after the last.
pub fn retry(
    game: &Game,
    seating: &Seating,
    mistakes: &[Verdict],
    index: usize,
    current: RwSignal<Option<usize>>,
) -> Option<AnyView> {
    let mistake = mistakes.get(index)?;
    let next = (index + 1 < mistakes.len()).then(|| {
        view! { <Button label="Next" icon=Icon::Forward on_press=move || current.set(Some(index + 1)) /> }
    });
    Some(
        view! {
            <Drill
                title="Learn from your mistakes"
                note=format!("{} of {}", index + 1, mistakes.len())
                task=coach::retry_task(seating, mistake)
                game=game.until(mistake.ply)
                seating=seating.clone()
                keep=mistake.before.outcome()
                answer=mistake.best
                praise=coach::outlook(seating, mistake.side, mistake.before)
                on_solved=|| ()
            >
                {next}
                <Button
                    label="Back to review"
                    icon=Icon::Graph
                    on_press=move || current.set(None)
                />
            </Drill>
        }
        .into_any(),
    )
}
