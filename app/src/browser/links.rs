//! Clicks on links within the app. `leptos_router` would hear them at the price of 5 KB.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlAnchorElement, MouseEvent};

use super::{address, events};

const ORDINARY_LINK: &str = "a[href]:not([target], [download], [rel~=external])";

/// Gives `follow` each address that the browser would have loaded the whole app again for.
pub fn intercept(follow: impl Fn(&str) + 'static) {
    events::listen(&window(), "click", move |event| {
        if let Some(href) = destination(event) {
            event.prevent_default();
            follow(&href);
        }
    });
}

fn destination(event: &Event) -> Option<String> {
    let click: &MouseEvent = event.dyn_ref()?;
    let is_modified = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    if is_modified || click.button() != 0 || click.default_prevented() {
        return None;
    }
    let target: Element = click.target()?.dyn_into().ok()?;
    let link: HtmlAnchorElement = target.closest(ORDINARY_LINK).ok()??.dyn_into().ok()?;
    let href = link.href();
    let is_within_page = !link.hash().is_empty() && address::is_current(&href);
    (href.starts_with(&address::base_url()) && !is_within_page).then_some(href)
}
