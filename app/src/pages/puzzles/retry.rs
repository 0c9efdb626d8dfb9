//! A review's mistakes: tried again at once, and kept to come back as puzzles.

use leptos::prelude::*;
use mancala_engine::Review;
use mancala_model::coach::{Drill, own_mistake};
use mancala_model::route::ReviewLink;
use mancala_model::saves::{Mistake, Progress};
use mancala_model::seating::Seating;
use mancala_model::words::puzzles;
use mancala_words::t;

use super::DrillTable;
use super::solve::next_button;
use crate::pages::practice::Saved;
use crate::services::saves;
use crate::ui::{Button, Icon};

/// Keeps those that are new. It may be called at every change of a review.
pub fn remember_mistakes(mut found: Vec<Mistake>) {
    let known = saves::load::<Progress>();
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
    let (mistake, number, total) = (mistakes.get(index)?, index + 1, mistakes.len());
    let back = move |class: &'static str| {
        let on_press = move || current.set(None);
        view! { <Button label=t!(retry_back) icon=Icon::Graph class on_press /> }.into_any()
    };
    let onwards = move |is_finished| {
        let (label, class) = next_button(is_finished);
        let on_press = move || current.set(Some(number));
        let next =
            (number < total).then(|| view! { <Button label icon=Icon::Forward class on_press /> });
        let class = if next.is_some() { "" } else { class };
        (next, back(class)).into_any()
    };
    // Whoever tries a shared game's mistake takes it on. This try cannot put it right, since the
    // review has just shown the answer.
    remember_mistakes(own_mistake(link, mistake).into_iter().collect());
    let table = view! {
        <DrillTable
            title=t!(retry_title)
            note=t!(puzzles_count, number, total)
            task=puzzles::retry_task(seating, mistake)
            drill=Drill::retry(&link.game, mistake)
            seating=seating.clone()
            exercise=None
            saved=Saved::load()
            back=ViewFn::from(move || back(""))
            onwards=Callback::new(onwards)
        />
    };
    Some(table.into_any())
}
