//! Puts the app together: the services, the page for the address, and notices over it.

mod notices;

use leptos::prelude::*;

use crate::browser::presses;
use crate::pages;
use crate::services::{self, App};
use crate::ui::redraw;

#[component]
pub fn Root() -> impl IntoView {
    presses::guard();
    let app = App::start();
    let page = move || {
        let route = app.navigation.route();
        services::notices::leave_page();
        untrack(|| pages::page(route))
    };
    view! {
        {redraw(page)}
        <notices::Notices />
        {services::theme::dark_probe()}
    }
}
