//! The document itself.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn add_paragraph(parent: &Element, text: &str) -> Option<Element> {
    let paragraph = document().create_element("p").ok()?;
    paragraph.set_text_content(Some(text));
    parent.append_child(&paragraph).ok()?;
    Some(paragraph)
}

pub fn meta(name: &str) -> String {
    let tag = find(&format!("meta[name={name}]"));
    tag.and_then(|tag| tag.get_attribute("content"))
        .unwrap_or_default()
}

pub fn matches_media(query: &str) -> bool {
    let list = window().match_media(query).ok().flatten();
    list.is_some_and(|list| list.matches())
}

pub fn can_scroll() -> bool {
    find("html").is_some_and(|root| root.scroll_height() > root.client_height())
}

pub fn set_language(tag: &str) {
    if let Some(root) = find("html") {
        _ = root.set_attribute("lang", tag);
    }
}

pub fn remove_splash() {
    if let Some(splash) = find("#splash") {
        splash.remove();
    }
}
