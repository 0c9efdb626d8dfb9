//! The clipboard and the share sheet.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use super::dom;

/// Copies what `field` holds, and says whether that worked.
pub async fn copy(field: HtmlInputElement) -> bool {
    let clipboard = dom::optional(&window().navigator(), "clipboard");
    let writing =
        clipboard.and_then(|clipboard| dom::call(&clipboard, "writeText", &field.value().into()));
    if let Some(writing) = writing
        && JsFuture::from(writing.unchecked_into::<Promise>())
            .await
            .is_ok()
    {
        return true;
    }
    // Plain HTTP has no clipboard API. If this fails too, the text is at least selected.
    field.select();
    dom::call(&document(), "execCommand", &"copy".into()).is_some_and(|done| done.is_truthy())
}

pub fn can_share() -> bool {
    dom::optional(&window().navigator(), "share").is_some()
}

pub async fn share(url: String) {
    let data = Object::new();
    _ = Reflect::set(&data, &"url".into(), &url.into());
    if let Some(sharing) = dom::call(&window().navigator(), "share", &data) {
        // Closing the sheet is a rejection, and no fault.
        _ = JsFuture::from(sharing.unchecked_into::<Promise>()).await;
    }
}
