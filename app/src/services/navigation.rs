//! Moving between pages. `leptos_router` watches links and history; `Route` says what they mean.

use leptos::prelude::*;
use leptos_router::location::{BrowserUrl, LocationProvider, Url};
use mancala_model::route::Route;

use crate::browser::{address, focus};
use crate::reactive::watch;

#[derive(Clone, Copy)]
pub struct Navigation {
    route: RwSignal<Route>,
}

impl Navigation {
    pub fn start() -> Self {
        let navigation = Self {
            route: RwSignal::new(current_route()),
        };
        if let Ok(router) = BrowserUrl::new() {
            router.init(Some(address::base_path().into()));
            let mut started = false;
            watch(move || {
                let url = router.as_url().get();
                if std::mem::replace(&mut started, true) {
                    navigation.follow(&url);
                }
            });
        }
        navigation
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    /// Opens `href` afresh, even if it is the page on show.
    pub fn go(self, href: &str) {
        if !address::is_current(href) {
            address::push(href);
        }
        self.route.set(current_route());
        focus::arrive();
    }

    fn follow(self, url: &Url) {
        let question = if url.search().is_empty() { "" } else { "?" };
        let href = format!("{}{question}{}", url.path(), url.search());
        let is_on_show =
            address::is_current(&href) && current_route() == self.route.get_untracked();
        if is_on_show && !url.hash().is_empty() {
            focus::arrive();
        } else {
            self.go(&href);
        }
    }
}

fn current_route() -> Route {
    let ((path, query), base) = (address::current(), address::base_path());
    let within_app = path.strip_prefix(base.trim_end_matches('/'));
    Route::parse(within_app.unwrap_or(&path), &query)
}
