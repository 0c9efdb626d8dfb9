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
    let elsewhere = Trigger::new();
    storage::on_change(Kind::History, move || elsewhere.notify());
    let history = memo(move || {
        elsewhere.track();
        saves::track();
        saves::load::<History>()
    });
    view! {
        <Page title=t!(history) class="narrow">
            {record::record(history)}
            {lists::under_way()}
            {lists::finished(history)}
            {transfer::transfer()}
            {deletion::make_space(history)}
        </Page>
    }
    .into_any()
}
