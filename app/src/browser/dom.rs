//! Small conveniences over the DOM. Whatever they start ends with the component that started it.

use std::any::Any;
use std::pin::Pin;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement, ResizeObserver};

/// Drops `guard` when the current component goes.
pub fn keep(guard: impl Any) {
    StoredValue::<Box<dyn Any>, _>::new_local(Box::new(guard));
}

pub fn listener(
    target: &EventTarget,
    event: &'static str,
    handler: Box<dyn FnMut(&Event)>,
) -> EventListener {
    EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

pub fn listen(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    keep(listener(target, event, Box::new(handler)));
}

/// Runs `task` until it ends or the current component or effect run does.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    // Untracked, so that what the task reads does not run the effect again and cancel it.
    untrack(|| leptos::task::spawn_local_scoped_with_cancellation(task));
}

/// Runs `action` now, and again whenever a signal that it read changes.
pub fn watch(action: impl FnMut() + 'static) {
    // Boxed, so that the binary holds one copy of the effect's machinery.
    let action: Box<dyn FnMut()> = Box::new(action);
    Effect::new(action);
}

pub fn timeout(ms: u32, action: impl FnOnce() + 'static) -> Timeout {
    let action: Box<dyn FnOnce()> = Box::new(action);
    Timeout::new(ms, action)
}

/// A timer that rings at most once for each time that it is set.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn set(self, ms: u32, action: impl FnOnce() + 'static) {
        self.0.set_value(Some(timeout(ms, action)));
    }

    pub fn clear(self) {
        self.0.set_value(None);
    }
}

/// Reports the size of `element` now, and whenever it changes.
pub fn observe_size(element: Element, report: impl Fn(i32, i32) + 'static) {
    struct Observing(
        ResizeObserver,
        #[expect(dead_code, reason = "kept alive")] Closure<dyn Fn()>,
    );
    impl Drop for Observing {
        fn drop(&mut self) {
            self.0.disconnect();
        }
    }
    let target = element.clone();
    let measure = move || report(element.client_width(), element.client_height());
    measure();
    let callback = Closure::<dyn Fn()>::new(measure);
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(&target);
        keep(Observing(observer, callback));
    }
}

/// A property that only some browsers have, or only secure pages.
pub fn optional(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(JsValue::is_truthy)
}

/// Calls a method that only some browsers have.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let function: Function = optional(object, method)?.dyn_into().ok()?;
    function.call1(object, argument).ok()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn meta(name: &str) -> String {
    let tag = find(&format!("meta[name={name}]"));
    tag.and_then(|tag| tag.get_attribute("content"))
        .unwrap_or_default()
}

/// The app's own address, ending in a slash.
pub fn base_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

pub fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|list| list.matches())
}

pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Call before a part of the page goes, in case it takes the focus with it.
pub fn keep_focus() {
    match document()
        .active_element()
        .map(|element| element.tag_name())
        .as_deref()
    {
        None | Some("BODY") => {}
        Some("H1") => _ = timeout(0, || _ = has_focus() || focus("h1")).forget(),
        Some(_) => rescue_focus(),
    }
}

fn has_focus() -> bool {
    document()
        .active_element()
        .is_some_and(|element| element.tag_name() != "BODY")
}

/// Once the page has caught up, puts the focus somewhere useful if what held it has gone.
pub fn rescue_focus() {
    let rescue = || {
        if !has_focus() {
            _ = focus("[data-pit][aria-disabled=false]") || focus("[data-pit]") || focus("h1");
        }
    };
    timeout(0, rescue).forget();
}

/// Once a new page is there, takes the reader to its heading, or to the place that its address names.
pub fn arrive() {
    let arrive = || {
        focus("h1");
        let hash = window().location().hash().unwrap_or_default();
        if let Some(place) = document().get_element_by_id(hash.trim_start_matches('#')) {
            place.scroll_into_view();
        }
    };
    timeout(0, arrive).forget();
}

pub fn set_title(title: &str) {
    let joint = if title.is_empty() { "" } else { " · " };
    document().set_title(&format!("{title}{joint}Mancala"));
}

pub fn remove_splash() {
    if let Some(splash) = find("#splash") {
        splash.remove();
    }
}

pub fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| now_ms() as u32)
}

/// A day in the reader's own language and order.
pub fn date(ms: u64) -> String {
    let (date, options) = (
        js_sys::Date::new(&(ms as f64).into()),
        js_sys::Object::new(),
    );
    _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let format = js_sys::Intl::DateTimeFormat::new(&Array::new(), &options);
    call(&format, "format", &date)
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}
