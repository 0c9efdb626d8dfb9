//! The service worker, its updates, and the browser's offer to install the app.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::events::{listen, listener};
use super::{address, js};
use crate::reactive::spawn;

const DOWNLOAD_POLL_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Install {
    registration: StoredValue<Option<ServiceWorkerRegistration>, LocalStorage>,
    offer: StoredValue<Option<JsValue>, LocalStorage>,
    accepted: StoredValue<bool>,
    /// Another service worker has taken over since this page loaded.
    replaced: StoredValue<bool>,
    /// A whole new version has been downloaded.
    pub update_ready: RwSignal<bool>,
    /// The browser would show its own install prompt.
    pub installable: RwSignal<bool>,
}

impl Install {
    pub fn start() -> Self {
        let early_offer = js::optional(&window(), "installOffer");
        let install = Self {
            registration: StoredValue::new_local(None),
            offer: StoredValue::new_local(early_offer.clone()),
            accepted: StoredValue::new(false),
            replaced: StoredValue::new(false),
            update_ready: RwSignal::new(false),
            installable: RwSignal::new(early_offer.is_some()),
        };
        listen(&window(), "beforeinstallprompt", move |event| {
            event.prevent_default();
            install.offer.set_value(Some(event.into()));
            install.installable.set(true);
        });
        listen(&window(), "appinstalled", move |_| {
            install.installable.set(false)
        });
        // Plain HTTP has no service workers. All else works without one, as a development build does.
        if !cfg!(debug_assertions)
            && let Some(workers) = js::optional(&window().navigator(), "serviceWorker")
        {
            spawn(install.register(workers.unchecked_into()));
        }
        install
    }

    pub fn prompt(self) {
        if let Some(offer) = self.offer.get_value() {
            js::call(&offer, "prompt", &JsValue::UNDEFINED);
        }
        self.installable.set(false);
    }

    /// Switches to the new version. The game is already saved, so the reload continues it.
    pub fn update(self) {
        self.accepted.set_value(true);
        match self
            .registration
            .get_value()
            .and_then(|registration| registration.waiting())
        {
            Some(waiting) => _ = waiting.post_message(&"skip-waiting".into()),
            // Another tab has made the switch already.
            None => address::reload(),
        }
    }

    /// Downloads a new version and switches to it. Says whether there was one to switch to.
    pub async fn fetch_update(self) -> bool {
        // With no service worker in the way, a reload is all that it takes.
        if let Some(registration) = self.registration.get_value() {
            look_for_update(registration.clone()).await;
            while registration.installing().is_some() {
                TimeoutFuture::new(DOWNLOAD_POLL_MS).await;
            }
            if registration.waiting().is_none() && !self.replaced.get_value() {
                return false;
            }
        }
        self.update();
        true
    }

    async fn register(self, workers: ServiceWorkerContainer) {
        let Ok(registration) = JsFuture::from(workers.register("sw.js")).await else {
            return;
        };
        if !registration.is_object() {
            return;
        }
        let registration: ServiceWorkerRegistration = registration.unchecked_into();
        self.registration.set_value(Some(registration.clone()));
        listen(&workers, "controllerchange", move |_| {
            self.replaced.set_value(true);
            if self.accepted.get_value() {
                address::reload();
            }
        });
        listen(&registration, "updatefound", move |_| self.follow_update());
        self.follow_update();
        // An installed app may stay open for weeks, so it looks again whenever it comes back.
        listen(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                wasm_bindgen_futures::spawn_local(look_for_update(registration.clone()));
            }
        });
    }

    fn follow_update(self) {
        let Some(registration) = self.registration.get_value() else {
            return;
        };
        let installing = registration.installing();
        let check = move || {
            if registration.waiting().is_some() && registration.active().is_some() {
                self.update_ready.set(true);
            }
        };
        check();
        if let Some(installing) = installing {
            listener(&installing, "statechange", move |_| check()).forget();
        }
    }
}

async fn look_for_update(registration: ServiceWorkerRegistration) {
    js::succeeds(&registration, "update", &JsValue::UNDEFINED).await;
}
