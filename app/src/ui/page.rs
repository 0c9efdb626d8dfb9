use leptos::prelude::*;
use mancala_words::t;

use super::button::Link;
use super::icon::Icon;
use crate::reactive::text;

/// Names the browser's tab.
pub fn set_title(page: &str) {
    document().set_title(&t!(app_title, page));
}

/// The way home, the page's heading, and any tools.
#[component]
pub fn TopBar(
    title: String,
    /// A second line that may change, and is read out when it does.
    #[prop(optional_no_strip)]
    note: Option<Memo<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    set_title(&title);
    let note = note.unwrap_or_else(|| text(String::new));
    view! {
        <div class="top-bar">
            <Link label=t!(button_home) href="./" icon=Icon::Home class="icon-only" />
            <div class="top-bar-title">
                <h1 tabindex="-1">{title}</h1>
                <p aria-live="polite" prop:textContent=note />
            </div>
            <div class="top-bar-tools">{children.map(|children| children())}</div>
        </div>
    }
}

/// A page that is read from top to bottom.
#[component]
pub fn Page(
    title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <main class=format!("page {class}")>
            <TopBar title />
            {children()}
        </main>
    }
}

/// A link in a list: an icon, a title and a line about it, with room for a button beside it.
#[component]
pub fn Entry(
    icon: Icon,
    title: String,
    #[prop(into)] detail: Signal<String>,
    #[prop(into)] href: Signal<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <li class=format!("entry {class}")>
            <a href=move || {
                href.get()
            }>
                {icon.view()} <strong>{title}</strong> " "
                <span prop:textContent=move || detail.get() />
            </a>
            {children.map(|children| children())}
        </li>
    }
}
