//! The five games, side by side.

use leptos::prelude::*;
use mancala_engine::Rules;
use mancala_model::route::help_href;
use mancala_model::words::games;
use mancala_words::t;

use super::moving_board::moving_board;
use crate::browser::dom;
use crate::reactive::flag;
use crate::services::Prefs;
use crate::ui::{Icon, Link, Toggle, Tone, aria, badge};

pub fn list(prefs: Prefs, open: RwSignal<bool>) -> AnyView {
    let may_move = !dom::matches_media("(prefers-reduced-motion: reduce)");
    let moving = RwSignal::new(may_move);
    let cards = Rules::ALL.map(|rules| card(rules, prefs, open, moving));
    let switch = may_move.then(|| {
        let (is_on, on_flip) = (flag(move || moving.get()), move || *moving.write() ^= true);
        view! { <Toggle label=t!(chooser_moving) is_on on_flip /> }
    });
    view! { <ul class="games">{Vec::from(cards)}</ul> {switch} }.into_any()
}

/// The name is a button that covers the whole card.
fn card(rules: Rules, prefs: Prefs, open: RwSignal<bool>, moving: RwSignal<bool>) -> AnyView {
    let is_chosen = prefs.now().rules == rules;
    let choose = move |_| {
        prefs.change(&|prefs| prefs.choose_rules(rules));
        open.set(false);
    };
    let about = format!("about-{}", rules.as_str());
    view! {
        <li class:chosen=is_chosen>
            <div class="game-head">
                <button
                    type="button"
                    aria-current=aria(is_chosen)
                    aria-describedby=about.clone()
                    on:click=choose
                >
                    {games::name(rules)}
                </button>
                {is_chosen.then(|| badge(t!(chooser_chosen), Tone::Good))}
                <Link label=games::help(rules) href=help_href(rules) icon=Icon::Book class="icon-only" />
            </div>
            <p id=about>{games::about(rules)}</p>
            {moving_board(rules, moving)}
        </li>
    }
    .into_any()
}
