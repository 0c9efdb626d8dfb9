//! Takes over `frame.html`, which came with the page. Its elements are kept, and never drawn again,
//! so the focus and a tap that began before the app did are not lost.

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::browser::{dom, events};
use crate::reactive::watch;

thread_local! {
    static FRAME: Option<HtmlElement> = dom::find("#splash");
}

/// Ends the loading screen. Call it once the first page is there.
pub fn end_splash() {
    if let Some(frame) = FRAME.with(Clone::clone).filter(|it| it.has_attribute("id")) {
        frame.remove();
    }
}

/// Shows the frame for as long as the current component lasts.
pub fn show() -> Option<()> {
    let frame = FRAME.with(Clone::clone)?;
    if !frame.is_connected() {
        document().body()?.prepend_with_node_1(&frame).ok()?;
    }
    on_cleanup(|| _ = FRAME.with(|frame| frame.as_ref().map(|frame| frame.remove())));
    frame.remove_attribute("id").ok()?;
    dom::find(".home .early")?.remove();
    Some(())
}

fn part(kind: &str, name: &str) -> Option<HtmlElement> {
    dom::find(&format!(".home [data-{kind}={name}]"))
}

/// Gives `words` to the element that began with the message `key`.
pub fn say(key: &str, words: &str) {
    if let Some(part) = part("say", key)
        && part.text_content().as_deref() != Some(words)
    {
        part.set_text_content(Some(words));
    }
}

/// Tells the styles how a part stands.
pub fn mark(selector: &str, state: &str) {
    if let Some(part) = dom::find(selector) {
        _ = part.set_attribute("data-state", state);
    }
}

/// Points the link that began with `path` at the same page for another game.
pub fn link(path: &str, href: &str) {
    if let Some(link) = dom::find(&format!(".home :is([href={path}], [href^='{path}?'])")) {
        _ = link.set_attribute("href", href);
    }
}

/// Runs `update` at once, so that nothing is painted without it, and then as [`watch`] does.
pub fn keep_up(update: impl Fn() + 'static) {
    untrack(&update);
    watch(update);
}

/// Whether the button's dialog is open. The page's script marks one that was pressed early.
pub fn opener(name: &str) -> RwSignal<bool> {
    let open = RwSignal::new(false);
    if let Some(button) = part("opens", name) {
        open.set(button.has_attribute("aria-busy"));
        _ = button.remove_attribute("aria-busy");
        events::listen(&button, "click", move |_| open.set(true));
    }
    open
}

/// Shows `view` in a slot for as long as the current component lasts.
pub fn fill(slot: &str, view: AnyView) {
    let Some(slot) = part("slot", slot) else {
        return;
    };
    let mut shown = view.build();
    shown.mount(&slot, None);
    let shown = StoredValue::new_local(Some(shown));
    on_cleanup(move || {
        if let Some(mut shown) = shown.try_update_value(Option::take).flatten() {
            shown.unmount();
        }
    });
}
