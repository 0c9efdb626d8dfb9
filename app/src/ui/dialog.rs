use leptos::html;
use leptos::prelude::*;

use super::{Button, Icon, when};
use crate::browser::dom;

/// A modal dialog, whose content exists only while it is open.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let content = move || {
        view! {
            <div class="dialog-body">
                <div class="dialog-head">
                    <h2>{title}</h2>
                    <Button
                        label="Close"
                        icon=Icon::Close
                        class="icon-only"
                        on_press=move || open.set(false)
                    />
                </div>
                {children()}
            </div>
        }
        .into_any()
    };
    dom::watch(move || {
        let (Some(dialog), wanted) = (dialog.get(), open.get()) else {
            return;
        };
        if wanted {
            // The content has to be there first, for the browser to move the focus into it.
            dom::keep(dom::timeout(0, move || _ = dialog.show_modal()));
        } else {
            dialog.close();
        }
    });
    let closed = move |_: web_sys::Event| {
        open.try_set(false);
        dom::rescue_focus();
    };
    let on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=dialog aria-label=title on:close=closed on:click=on_backdrop>
            {when(move || open.get(), content)}
        </dialog>
    }
}
