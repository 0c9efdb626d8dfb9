//! Pages that say why there is nothing else to show.

use leptos::prelude::*;
use mancala_model::route::BadLink;
use mancala_model::words::links;
use mancala_words::t;

use crate::ui::{Icon, Link, Page};

pub fn not_found() -> AnyView {
    dead_end(t!(not_found), t!(not_found_why))
}

pub fn bad_link(why: &BadLink) -> AnyView {
    dead_end(t!(link_bad), links::bad_link(why))
}

pub fn dead_end(title: String, why: String) -> AnyView {
    let ways_on = view! {
        <div class="row">
            <Link label=t!(button_play_a_game) href="./" icon=Icon::Play class="primary large" />
            <Link label=t!(type_a_code) href="online" icon=Icon::Globe />
            <Link label=t!(help) href="how-to-play" icon=Icon::Book />
        </div>
    };
    with_remedy(title, why, ways_on.into_any())
}

pub fn with_remedy(title: String, why: String, remedy: AnyView) -> AnyView {
    view! {
        <Page title class="narrow dead-end">
            <div class="card">
                {Icon::Signpost.view()}
                <p role="alert">{why}</p>
                {remedy}
            </div>
        </Page>
    }
    .into_any()
}
