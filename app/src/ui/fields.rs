use leptos::prelude::*;

use super::button::Handler;

/// One of a row of radio buttons.
pub struct Choice {
    pub label: String,
    /// Shown in place of the label, which is then only read out.
    pub picture: Option<AnyView>,
    pub is_chosen: Memo<bool>,
    pub choose: Handler,
}

impl Choice {
    pub fn row(legend: String, choices: Vec<Self>) -> AnyView {
        let radio = |choice: Self| {
            let class = if choice.picture.is_some() {
                "unseen"
            } else {
                ""
            };
            view! {
                <label>
                    <input
                        type="radio"
                        name=legend.clone()
                        prop:checked=choice.is_chosen
                        on:change=move |_| choice.choose.run()
                    />
                    <span>{choice.picture} <span class=class>{choice.label}</span></span>
                </label>
            }
        };
        let radios = choices.into_iter().map(radio).collect_view();
        view! {
            <fieldset class="choice">
                <legend>{legend}</legend>
                <div>{radios}</div>
            </fieldset>
        }
        .into_any()
    }
}

/// Something that is on or off.
#[component]
pub fn Toggle(label: String, is_on: Memo<bool>, #[prop(into)] on_flip: Handler) -> impl IntoView {
    view! {
        <label class="toggle">
            <span>{label}</span>
            <input type="checkbox" role="switch" prop:checked=is_on on:change=move |_| on_flip.run() />
        </label>
    }
}
