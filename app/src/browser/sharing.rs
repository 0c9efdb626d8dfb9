//! The clipboard and the share sheet.

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::js;

/// Copies what `field` holds, and says whether that worked.
pub async fn copy(field: HtmlInputElement) -> bool {
    if let Some(clipboard) = js::optional(&window().navigator(), "clipboard")
        && js::succeeds(&clipboard, "writeText", &field.value().into()).await
    {
        return true;
    }
    // Plain HTTP has no clipboard API. If this fails too, the text is at least selected.
    field.select();
    js::call(&document(), "execCommand", &"copy".into()).is_some_and(|done| done.is_truthy())
}

pub fn can_share() -> bool {
    js::optional(&window().navigator(), "share").is_some()
}

pub async fn share(url: String) {
    let data = Object::new();
    _ = Reflect::set(&data, &"url".into(), &url.into());
    // Closing the sheet is a rejection, and no fault.
    js::succeeds(&window().navigator(), "share", &data).await;
}
