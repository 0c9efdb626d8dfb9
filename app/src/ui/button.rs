use std::sync::Arc;

use leptos::prelude::*;

use super::attributes::aria;
use super::icon::Icon;
use super::settling::Settling;
use crate::browser::focus;

/// What a control does when it is used.
#[derive(Clone)]
pub struct Handler(Arc<dyn Fn() + Send + Sync>);

impl<F: Fn() + Send + Sync + 'static> From<F> for Handler {
    fn from(action: F) -> Self {
        Self(Arc::new(action))
    }
}

impl Handler {
    pub fn run(&self) {
        self.0();
    }
}

/// A disabled button stays in the tab order, so that it never drops the focus.
#[component]
pub fn Button(
    label: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] enabled: Option<Memo<bool>>,
    #[prop(into)] on_press: Handler,
) -> impl IntoView {
    let settling = Settling::here();
    let is_enabled = move || !settling.is_on() && enabled.is_none_or(|enabled| enabled.get());
    let press = move |_| {
        if untrack(is_enabled) {
            on_press.run();
            focus::rescue();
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
    label: String,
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
