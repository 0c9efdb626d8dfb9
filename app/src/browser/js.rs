//! Reaches what only some browsers have, or only secure pages.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

pub fn optional(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(JsValue::is_truthy)
}

pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let function: Function = optional(object, method)?.dyn_into().ok()?;
    function.call1(object, argument).ok()
}

/// Calls a method that returns a promise, and says whether that was kept.
pub async fn succeeds(object: &JsValue, method: &str, argument: &JsValue) -> bool {
    let Some(promise) = call(object, method, argument) else {
        return false;
    };
    JsFuture::from(Promise::resolve(&promise)).await.is_ok()
}

/// Calls a method that returns a promise, and gives what that came to.
pub async fn answer(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    kept(call(object, method, argument)?).await
}

/// What a promise came to, unless it was broken or came to nothing.
pub async fn kept(promise: JsValue) -> Option<JsValue> {
    let value = JsFuture::from(Promise::resolve(&promise)).await;
    value.ok().filter(JsValue::is_truthy)
}
