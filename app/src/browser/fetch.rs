//! HTTP requests. `gloo-net` would do, but adds 3 KB to every first game.

use js_sys::Uint8Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Request, RequestInit, Response};

use super::js;

pub struct Answer {
    /// Its status is in the 200s.
    pub is_ok: bool,
    pub body: Vec<u8>,
}

/// A POST if there is `json` to send, and otherwise a GET. `None` if no whole answer came.
pub async fn fetch(url: &str, json: Option<String>, timeout_ms: Option<u32>) -> Option<Answer> {
    let options = RequestInit::new();
    options.set_signal(timeout_ms.and_then(timeout).as_ref());
    if let Some(json) = &json {
        options.set_method("POST");
        options.set_body(&json.into());
    }
    let request = Request::new_with_str_and_init(url, &options).ok()?;
    if json.is_some() {
        request
            .headers()
            .set("content-type", "application/json")
            .ok()?;
    }
    let response = JsFuture::from(window().fetch_with_request(&request)).await;
    let response: Response = response.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Answer {
        is_ok: response.ok(),
        body: Uint8Array::new(&body).to_vec(),
    })
}

fn timeout(ms: u32) -> Option<AbortSignal> {
    js::optional(&js::optional(&window(), "AbortSignal")?, "timeout")?;
    Some(AbortSignal::timeout_with_u32(ms))
}
