//! The service worker, its updates, and the browser's offer to install the app.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::dom;

#[derive(Clone, Copy)]
pub struct Install {
    registration: StoredValue<Option<ServiceWorkerRegistration>, LocalStorage>,
    offer: StoredValue<Option<JsValue>, LocalStorage>,
    accepted: StoredValue<bool>,
    /// A whole new version has been downloaded.
    pub update_ready: RwSignal<bool>,
    /// The browser would show its own install prompt.
    pub installable: RwSignal<bool>,
}

impl Install {
    pub fn start() -> Self {
        let early_offer = dom::optional(&window(), "installOffer");
        let install = Self {
            registration: StoredValue::new_local(None),
            offer: StoredValue::new_local(early_offer.clone()),
            accepted: StoredValue::new(false),
            update_ready: RwSignal::new(false),
            installable: RwSignal::new(early_offer.is_some()),
        };
        dom::listen(&window(), "beforeinstallprompt", move |event| {
            event.prevent_default();
            install.offer.set_value(Some(event.into()));
            install.installable.set(true);
        });
        dom::listen(&window(), "appinstalled", move |_| {
            install.installable.set(false)
        });
        // Plain HTTP has no service workers. All else works without one, as a development build does.
        if !cfg!(debug_assertions)
            && let Some(workers) = dom::optional(&window().navigator(), "serviceWorker")
        {
            dom::spawn(install.register(workers.unchecked_into()));
        }
        install
    }

    pub fn prompt(self) {
        if let Some(offer) = self.offer.get_value() {
            dom::call(&offer, "prompt", &JsValue::UNDEFINED);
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
            None => _ = window().location().reload(),
        }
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
        dom::listen(&workers, "controllerchange", move |_| {
            if self.accepted.get_value() {
                _ = window().location().reload();
            }
        });
        dom::listen(&registration, "updatefound", move |_| self.follow_update());
        self.follow_update();
        // An installed app may stay open for weeks, so it looks again whenever it comes back.
        dom::listen(&document(), "visibilitychange", move |_| {
            if let (false, Ok(looking)) = (document().hidden(), registration.update()) {
                let looking: Promise = looking.unchecked_into();
                wasm_bindgen_futures::spawn_local(async move { _ = JsFuture::from(looking).await });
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
            dom::listener(&installing, "statechange", Box::new(move |_| check())).forget();
        }
    }
}

/// iOS has no install prompt, so its players need to be told the way.
pub fn needs_ios_hint() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let is_ipad = agent.contains("Macintosh") && navigator.max_touch_points() > 1;
    (agent.contains("iPhone") || agent.contains("iPad") || is_ipad)
        && dom::optional(&navigator, "standalone").is_none()
}
