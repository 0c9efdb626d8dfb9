use leptos::prelude::*;
use mancala_words::t;

use crate::services::{App, background, notices, saves};
use crate::ui::{Button, Icon, Settling, redraw, when};

#[component]
pub fn Notices() -> impl IntoView {
    let install = App::get().install;
    let all = || {
        notices::all()
            .into_iter()
            .map(notice)
            .collect_view()
            .into_any()
    };
    view! {
        <aside class="notices" aria-label=t!(notices)>
            {redraw(all)}
            {background::run_when_needed()}
            {when(move || install.update_ready.get(), update_offer)}
        </aside>
    }
}

fn notice(text: String) -> AnyView {
    Settling::begin();
    let dismissed = text.clone();
    let (label, on_press) = (t!(notice_dismiss), move || notices::withdraw(&dismissed));
    let button = view! { <Button label icon=Icon::Close class="icon-only" on_press /> };
    frame(text, button.into_any())
}

fn update_offer() -> AnyView {
    Settling::begin();
    let install = App::get().install;
    let text = if saves::read(|device| device.is_durable()) {
        t!(update_ready)
    } else {
        t!(update_ready_unsaved)
    };
    let buttons = view! {
        <Button label=t!(update) class="primary" on_press=move || install.update() />
        <Button label=t!(update_later) on_press=move || install.update_ready.set(false) />
    };
    frame(text, buttons.into_any())
}

fn frame(text: String, buttons: AnyView) -> AnyView {
    view! {
        <div class="notice" role="alert">
            <p>{text}</p>
            {buttons}
        </div>
    }
    .into_any()
}
