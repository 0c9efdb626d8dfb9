//! Finished games and the record against each level, and whatever Home has no room for.

mod deletion;
mod lists;
mod record;
mod transfer;

use leptos::prelude::*;
use mancala_model::saves::{History, Kind};
use mancala_words::t;

use crate::browser::storage;
use crate::reactive::memo;
use crate::services::saves;
use crate::ui::Page;

pub fn history() -> AnyView {
    // Set whenever the saves have changed under the page.
    let changed = RwSignal::new(true);
    storage::on_change(Kind::History, move || changed.set(true));
    let history = memo(move || {
        changed.track();
        saves::load::<History>()
    });
    view! {
        <Page title=t!(history) class="narrow">
            {record::record(history)}
            {lists::under_way(changed)}
            {lists::finished(history, changed)}
            {transfer::transfer(changed)}
            {deletion::make_space(history, changed)}
        </Page>
    }
    .into_any()
}
