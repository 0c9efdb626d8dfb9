//! The keyboard's focus, which is also a screen reader's place on the page.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::dom;
use super::timer::timeout;

pub fn move_to(selector: &str) -> bool {
    dom::find(selector).is_some_and(|element| element.focus().is_ok())
}

/// To a pit that can be played, or else to any.
pub fn move_to_board() -> bool {
    move_to("[data-pit][aria-disabled=false]") || move_to("[data-pit]")
}

/// The tag of whatever has the focus.
fn holder() -> Option<String> {
    let tag = document().active_element()?.tag_name();
    (tag != "BODY").then_some(tag)
}

/// Call before a part of the page goes, in case it takes the focus with it.
pub fn keep() {
    match holder().as_deref() {
        None => {}
        Some("H1") => _ = timeout(0, || _ = holder().is_some() || move_to("h1")).forget(),
        Some(_) => rescue(),
    }
}

/// Once the page has caught up, puts the focus somewhere useful if what held it has gone.
pub fn rescue() {
    let rescue = || _ = holder().is_some() || move_to_board() || move_to("h1");
    timeout(0, rescue).forget();
}

/// Once a page is there, takes the reader to the place that its address names, or to its heading.
pub fn arrive() {
    let arrive = || {
        let hash = window().location().hash().unwrap_or_default();
        match document().get_element_by_id(hash.trim_start_matches('#')) {
            Some(place) => {
                _ = place.unchecked_ref::<HtmlElement>().focus();
                place.scroll_into_view();
            }
            None => _ = move_to("h1"),
        }
    };
    timeout(0, arrive).forget();
}
