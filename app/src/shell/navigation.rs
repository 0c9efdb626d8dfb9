//! The address bar. `leptos_router` watches links and history; `Route` says what they mean.

use leptos::prelude::*;
use leptos_router::location::{BrowserUrl, LocationProvider};
use mancala_model::route::Route;
use wasm_bindgen::JsValue;

use crate::browser::dom;

#[derive(Clone, Copy)]
pub struct Navigation {
    route: RwSignal<Route>,
}

impl Navigation {
    pub fn start() -> Self {
        let navigation = Self {
            route: RwSignal::new(current_route()),
        };
        let Ok(router) = BrowserUrl::new() else {
            return navigation;
        };
        router.init(Some(base_path().into()));
        let mut started = false;
        dom::watch(move || {
            let url = router.as_url().get();
            if std::mem::replace(&mut started, true) {
                let within_page =
                    !url.hash().is_empty() && current_route() == navigation.route.get_untracked();
                let question = if url.search().is_empty() { "" } else { "?" };
                if !(within_page && is_current(url.path(), url.search())) {
                    navigation.go(&format!("{}{question}{}", url.path(), url.search()));
                }
            }
        });
        navigation
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    /// Opens `href` afresh, even if it is the page on show.
    pub fn go(self, href: &str) {
        let there = web_sys::Url::new_with_base(href, &dom::base_url());
        let arrived = there
            .is_ok_and(|url| is_current(&url.pathname(), url.search().trim_start_matches('?')));
        if let (false, Ok(history)) = (arrived, window().history()) {
            _ = history.push_state_with_url(&JsValue::NULL, "", Some(href));
            window().scroll_to_with_x_and_y(0., 0.);
        }
        self.route.set(current_route());
        dom::arrive();
    }
}

/// Changes what a reload would open, and nothing else.
pub fn replace_address(href: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(href));
    }
}

fn base_path() -> String {
    web_sys::Url::new(&dom::base_url())
        .map(|url| url.pathname())
        .unwrap_or_default()
}

fn address() -> (String, String) {
    let location = window().location();
    let query = location.search().unwrap_or_default();
    (
        location.pathname().unwrap_or_default(),
        query.trim_start_matches('?').into(),
    )
}

fn is_current(path: &str, query: &str) -> bool {
    address() == (path.into(), query.into())
}

fn current_route() -> Route {
    let (path, query) = address();
    Route::parse(
        path.strip_prefix(base_path().trim_end_matches('/'))
            .unwrap_or(&path),
        &query,
    )
}
