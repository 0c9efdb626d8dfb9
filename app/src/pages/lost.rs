//! Addresses that lead nowhere.

use leptos::prelude::*;
use mancala_model::words::notices;

use crate::ui::{Icon, Link, Page};

pub fn not_found() -> AnyView {
    dead_end("Page not found", notices::NOT_FOUND.into())
}

pub fn bad_link(why: &str) -> AnyView {
    dead_end("Something is wrong with this link", notices::bad_link(why))
}

pub fn dead_end(title: &'static str, why: String) -> AnyView {
    view! {
        <Page title class="narrow">
            <div class="card">
                <p role="alert">{why}</p>
                <div class="row">
                    <Link label="Play a game" href="./" icon=Icon::Play class="primary" />
                    <Link label="Type a room code" href="online" icon=Icon::Globe />
                    <Link label="How to play" href="how-to-play" icon=Icon::Book />
                </div>
            </div>
        </Page>
    }
    .into_any()
}
