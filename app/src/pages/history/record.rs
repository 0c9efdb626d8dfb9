use leptos::prelude::*;
use mancala_engine::Level;
use mancala_model::saves::History;
use mancala_model::words::settings;
use mancala_words::t;

use crate::ui::redraw;

/// Wins, draws and losses against each level.
pub fn record(history: Memo<History>) -> AnyView {
    let row = move |level| {
        let tally = history.read().against(level);
        let cell = |games: usize| view! { <td>{games.to_string()}</td> };
        view! {
            <tr>
                <th scope="row">{settings::level(level)}</th>
                {[tally.won, tally.drawn, tally.lost].into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    let headings = [
        t!(history_level),
        t!(history_won),
        t!(history_drawn),
        t!(history_lost),
    ];
    let heading = |name| view! { <th scope="col">{name}</th> };
    view! {
        <section class="card">
            <h2>{t!(history_record)}</h2>
            <table>
                <tr>{headings.into_iter().map(heading).collect_view()}</tr>
                {redraw(move || Level::ALL.into_iter().map(row).collect_view().into_any())}
            </table>
        </section>
    }
    .into_any()
}
