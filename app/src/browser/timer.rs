//! Timers.

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use mancala_model::online::retry::retry_delay_ms;

use super::random;
use crate::reactive::keep_alive;

/// Rings unless it is dropped first.
pub fn timeout(ms: u32, action: impl FnOnce() + 'static) -> Timeout {
    let action: Box<dyn FnOnce()> = Box::new(action);
    Timeout::new(ms, action)
}

/// Rings unless the current component or effect run ends first.
pub fn after(ms: u32, action: impl FnOnce() + 'static) {
    keep_alive(timeout(ms, action));
}

/// Waits before trying again, and longer after more `failures`.
pub async fn back_off(failures: u32) {
    TimeoutFuture::new(retry_delay_ms(failures, random::number())).await;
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
