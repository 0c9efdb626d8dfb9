//! What surrounds every page: the address, the settings, and notices.

mod navigation;
mod notices;
mod preferences;

use leptos::prelude::*;

pub use navigation::{Navigation, replace_address};
pub use notices::{notify, withdraw};
pub use preferences::Prefs;

use crate::browser::install::Install;
use crate::browser::{dom, sound};
use crate::pages;

/// The services that outlive any page.
#[derive(Clone, Copy)]
pub struct App {
    pub navigation: Navigation,
    pub prefs: Prefs,
    pub install: Install,
    pub online: RwSignal<bool>,
}

impl App {
    pub fn get() -> Self {
        expect_context()
    }
}

#[component]
pub fn Shell() -> impl IntoView {
    let app = App {
        navigation: Navigation::start(),
        prefs: Prefs::load(),
        install: Install::start(),
        online: RwSignal::new(window().navigator().on_line()),
    };
    provide_context(app);
    for change in ["online", "offline"] {
        dom::listen(&window(), change, move |_| {
            app.online.set(window().navigator().on_line())
        });
    }
    for gesture in ["pointerup", "keydown"] {
        dom::listen(&window(), gesture, move |_| {
            if app.prefs.now().sound {
                sound::unlock();
            }
        });
    }
    let page = move || {
        let route = app.navigation.route();
        untrack(|| pages::page(route))
    };
    view! {
        {page}
        <notices::Notices />
    }
}
