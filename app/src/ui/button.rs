use std::sync::Arc;

use leptos::prelude::*;

use super::{Icon, aria};
use crate::browser::dom;

/// What a control does when it is used.
#[derive(Clone)]
pub struct Action(Arc<dyn Fn() + Send + Sync>);

impl<F: Fn() + Send + Sync + 'static> From<F> for Action {
    fn from(action: F) -> Self {
        Self(Arc::new(action))
    }
}

impl Action {
    pub fn run(&self) {
        self.0();
    }
}

/// A disabled button stays in the tab order, so that it never drops the focus.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] enabled: Option<Memo<bool>>,
    #[prop(into)] on_press: Action,
) -> impl IntoView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    let press = move |_| {
        if untrack(is_enabled) {
            on_press.run();
            dom::rescue_focus();
        }
    };
    let title = class.contains("icon-only").then(|| label.clone());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            title=title
            aria-disabled=move || aria(!is_enabled())
            on:click=press
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn Link(
    #[prop(into)] label: String,
    #[prop(into)] href: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let title = class.contains("icon-only").then(|| label.clone());
    view! {
        <a class=format!("button {class}") href=href title=title>
            {icon.map(Icon::view)}
            <span>{label}</span>
        </a>
    }
}
