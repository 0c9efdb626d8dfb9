//! Small signs that stand beside words.

use leptos::prelude::*;
use mancala_words::{msg, t};

use super::button::Button;
use super::dialog::Dialog;
use super::icon::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Star,
}

/// A word or two in a pill. The words carry the meaning, and the tone only backs them up.
pub fn badge(text: String, tone: Tone) -> AnyView {
    let class = match tone {
        Tone::Plain => "badge",
        Tone::Good => "badge good",
        Tone::Star => "badge star",
    };
    view! { <span class=class>{text}</span> }.into_any()
}

/// How much of something is done.
pub fn meter(done: usize, total: usize, label: String) -> AnyView {
    view! { <progress class="meter" max=total.to_string() value=done.to_string() aria-label=label /> }
        .into_any()
}

/// Says whether a claim is proven, and what that means when it is pressed.
pub fn proof_mark(is_proven: bool) -> AnyView {
    let (icon, name, about) = if is_proven {
        (Icon::Proven, t!(proof_proven), msg!(proof_proven_about))
    } else {
        (Icon::About, t!(proof_estimate), msg!(proof_estimate_about))
    };
    let open = RwSignal::new(false);
    view! {
        <Button label=name.clone() icon class="icon-only proof" on_press=move || open.set(true) />
        <Dialog title=name open>
            <p>{about.text()}</p>
        </Dialog>
    }
    .into_any()
}
