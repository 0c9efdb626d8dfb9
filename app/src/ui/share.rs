use std::fmt::Write;

use leptos::html;
use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment};

use super::{Button, Icon};
use crate::browser::{dom, sharing};

/// A link, with ways to pass it on.
#[component]
pub fn ShareLink(url: String) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let outcome = RwSignal::new(String::new());
    let copy = move || {
        if let Some(field) = field.get_untracked() {
            dom::spawn(async move {
                let copied = sharing::copy(field).await;
                outcome.set(
                    if copied {
                        "Link copied"
                    } else {
                        "The link is selected: copy it from there"
                    }
                    .into(),
                );
            });
        }
    };
    let shared = url.clone();
    let share = move || dom::spawn(sharing::share(shared.clone()));
    view! {
        <div class="share">
            <input type="text" readonly aria-label="Link" value=url node_ref=field />
            <div class="row">
                <Button label="Copy link" icon=Icon::Copy on_press=copy />
                {sharing::can_share()
                    .then(|| view! { <Button label="Share" icon=Icon::Share on_press=share /> })}
            </div>
            <p class="small" aria-live="polite">
                {move || outcome.get()}
            </p>
        </div>
    }
}

#[component]
pub fn QrCode(url: String) -> impl IntoView {
    const QUIET_ZONE: i32 = 4;
    let code = qrcodegen::QrCode::encode_segments(
        &[QrSegment::make_bytes(url.as_bytes())],
        QrCodeEcc::Low,
    )
    .ok()?;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr" viewBox=view_box role="img" aria-label="QR code of the link">
            <path d=modules />
        </svg>
    })
}
