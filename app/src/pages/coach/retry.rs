//! "Try again": a player's own mistakes, one after another.

use leptos::prelude::*;
use mancala_engine::Review;
use mancala_model::coach::{Drill, own_mistakes};
use mancala_model::route::ReviewLink;
use mancala_model::saves::Progress;
use mancala_model::seating::Seating;
use mancala_model::words::{coach, puzzles};
use mancala_words::t;

use super::drill::DrillTable;
use crate::services::saves;
use crate::ui::{Button, Icon};

/// Keeps the reader's proven mistakes, to come back as puzzles. It may be called at every change.
pub fn remember_mistakes(link: &ReviewLink, review: &Review) {
    let (mut found, known) = (own_mistakes(link, review), saves::load::<Progress>());
    found.retain(|mistake| !known.knows_mistake(mistake.position));
    if !found.is_empty() {
        saves::update(|progress: &mut Progress| found.iter().for_each(|&it| progress.remember(it)));
    }
}

/// Shows the mistake with this `index`, which `current` holds until the player goes back.
pub fn retry(
    link: &ReviewLink,
    seating: &Seating,
    review: &Review,
    index: usize,
    current: RwSignal<Option<usize>>,
) -> Option<AnyView> {
    let mistakes = link.own_mistakes(review);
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
            title=t!(retry_title)
            note=t!(retry_count, number: index + 1, total: mistakes.len())
            task=puzzles::retry_task(seating, mistake)
            drill=Drill::mistake(&link.game, mistake)
            praise=coach::outlook(seating, mistake.side, mistake.before)
            seating=seating.clone()
            on_solved=|| ()
        >
            {next}
            <Button label=t!(retry_back) icon=Icon::Graph on_press=move || current.set(None) />
        </DrillTable>
    };
    Some(table.into_any())
}
