//! The clipboard and the share sheet.

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::js;

/// Copies what `field` holds, and says whether that worked.
pub async fn copy(field: HtmlInputElement) -> bool {
    if copy_text(&field.value()).await {
        return true;
    }
    // Plain HTTP has no clipboard API. If this fails too, the text is at least selected.
    field.select();
    js::call(&document(), "execCommand", &"copy".into()).is_some_and(|done| done.is_truthy())
}

pub async fn copy_text(text: &str) -> bool {
    match js::optional(&window().navigator(), "clipboard") {
        Some(clipboard) => js::succeeds(&clipboard, "writeText", &text.into()).await,
        None => false,
    }
}

pub fn can_share() -> bool {
    js::optional(&window().navigator(), "share").is_some()
}

pub async fn share(url: String) {
    open_sheet("url", url).await;
}

pub async fn share_text(text: String) {
    open_sheet("text", text).await;
}

async fn open_sheet(field: &str, value: String) {
    let data = Object::new();
    _ = Reflect::set(&data, &field.into(), &value.into());
    // Closing the sheet is a rejection, and no fault.
    js::succeeds(&window().navigator(), "share", &data).await;
}
