//! The way between the five games' pages.

use leptos::prelude::*;
use mancala_engine::Rules;
use mancala_model::words::games;
use mancala_words::t;

/// A link to the same page of each game.
pub fn game_links(current: Rules, href: fn(Rules) -> String) -> AnyView {
    let link = |rules: Rules| {
        view! {
            <a href=href(rules) aria-current=(rules == current).then(|| "page".to_owned())>
                {games::name(rules)}
            </a>
        }
    };
    view! {
        <nav class="game-links" aria-label=t!(help_games)>
            {Vec::from(Rules::ALL.map(link))}
        </nav>
    }
    .into_any()
}
