use leptos::prelude::*;
use mancala_words::t;

use super::button::Link;
use super::icon::Icon;
use crate::browser::title;
use crate::reactive::text;

/// Names the browser's tab.
pub fn set_title(page: &str) {
    title::set(t!(app_title, page));
}

/// The way home, the page's heading, and any tools.
#[component]
pub fn TopBar(
    title: String,
    /// A second line that may change, and is read out when it does.
    #[prop(optional_no_strip)]
    note: Option<Memo<String>>,
    /// The address and the name of a page to lead back to, in place of Home.
    #[prop(optional_no_strip)]
    up: Option<(String, String)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    set_title(&title);
    let (icon, (href, label)) = match up {
        Some(up) => (Icon::Back, up),
        None => (Icon::Home, ("./".into(), t!(button_home))),
    };
    let note = note.unwrap_or_else(|| text(String::new));
    view! {
        <div class="top-bar">
            <Link label href icon class="icon-only" />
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

/// A link in a list: a picture, a title and a line about it, with room for a button beside it.
#[component]
pub fn Entry(
    #[prop(optional)] icon: Option<Icon>,
    /// In place of an icon.
    #[prop(optional)]
    art: Option<AnyView>,
    #[prop(optional)] badge: Option<AnyView>,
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
                {art.or(icon.map(Icon::view))} <strong>{title}</strong> " "
                <span class="detail" prop:textContent=move || detail.get() /> " " {badge}
            </a>
            {children.map(|children| children())}
        </li>
    }
}

/// What a list says while it has nothing in it.
pub fn empty_state(icon: Icon, title: String, text: String, action: Option<AnyView>) -> AnyView {
    view! {
        <div class="empty">
            {icon.view()} <h2>{title}</h2> <p>{text}</p> {action}
        </div>
    }
    .into_any()
}
