//! "Try again": a player's own mistakes, one after another.

use leptos::prelude::*;
use mancala_engine::Review;
use mancala_model::coach::Drill;
use mancala_model::route::ReviewLink;
use mancala_model::words::coach;
use mancala_words::t;

use super::drill::DrillTable;
use crate::ui::{Button, Icon};

/// Shows the mistake with this `index`, which `current` holds until the player goes back.
pub fn retry(
    link: &ReviewLink,
    review: &Review,
    index: usize,
    current: RwSignal<Option<usize>>,
) -> Option<AnyView> {
    let (mistakes, seating) = (link.own_mistakes(review), link.seating());
    let mistake = mistakes.get(index)?;
    let next = (index + 1 < mistakes.len()).then(|| {
        view! {
            <Button
                label=t!(button_next)
                icon=Icon::Forward
                on_press=move || current.set(Some(index + 1))
            />
        }
    });
    let table = view! {
        <DrillTable
            title=t!(retry)
            note=t!(retry_count, number: index + 1, total: mistakes.len())
            task=coach::retry_task(&seating, mistake)
            drill=Drill::mistake(&link.game, mistake)
            praise=coach::outlook(&seating, mistake.side, mistake.before)
            seating=seating.clone()
            on_solved=|| ()
        >
            {next}
            <Button label=t!(retry_back) icon=Icon::Graph on_press=move || current.set(None) />
        </DrillTable>
    };
    Some(table.into_any())
}
