use leptos::html;
use leptos::prelude::*;
use mancala_words::t;
use web_sys::Element;

use super::animator::Animator;
use super::narrator::Narrator;
use crate::browser::dom;
use crate::reactive::{memo, watch};
use crate::ui::{Button, proof_mark, redraw, when};

/// What just happened, and whose turn it is.
///
/// Each sowing adds a line, and only the newest is visible. The region is not atomic, so a screen
/// reader hears every line once and in order, however quickly they come.
#[component]
pub fn Status(
    animator: Animator,
    headline: Memo<String>,
    thinking: Option<Memo<bool>>,
) -> impl IntoView {
    let narrator = animator.narrator;
    watch(move || {
        _ = (animator.position(), headline.get());
        narrator.drop_old_news();
    });
    let proof = memo(move || narrator.latest().and_then(|line| line.proof));
    view! {
        {when(move || animator.is_long.get(), move || skip(animator))}
        <div class="status" role="status" aria-atomic="false">
            <div class="caption">
                {happened(narrator)} {redraw(move || proof.get().map(proof_mark).into_any())}
            </div>
            <p class="headline">
                <span aria-atomic="true" prop:textContent=headline />
                {thinking.map(|thinking| when(move || thinking.get(), dots))}
            </p>
        </div>
        <div class="spoken">
            <Button
                label=t!(board_read)
                on_press=move || narrator.read_board(headline.get_untracked())
            />
            <Button label=t!(board_repeat) on_press=move || narrator.repeat_move() />
            <p
                class="unseen"
                aria-live="polite"
                aria-atomic="true"
                prop:textContent=move || narrator.readout.get()
            />
        </div>
    }
}

/// A line is added once and then left alone, or a screen reader would hear it again. `<For>` does
/// the same at the price of 3 KB.
fn happened(narrator: Narrator) -> AnyView {
    let (list, mut shown) = (NodeRef::<html::Div>::new(), Vec::<(u32, Element)>::new());
    watch(move || {
        let (Some(list), lines) = (list.get(), narrator.lines.read()) else {
            return;
        };
        let is_gone = |(id, _): &mut (u32, Element)| lines.iter().all(|line| line.id != *id);
        shown
            .extract_if(.., is_gone)
            .for_each(|(_, line)| line.remove());
        for line in lines.iter().skip(shown.len()) {
            shown.extend(
                dom::add_paragraph(&list, &line.unseen, &line.text).map(|it| (line.id, it)),
            );
        }
    });
    view! { <div class="happened" node_ref=list /> }.into_any()
}

fn skip(animator: Animator) -> AnyView {
    view! {
        <div class="skip">
            <Button label=t!(game_skip) on_press=move || animator.skip() />
        </div>
    }
    .into_any()
}

fn dots() -> AnyView {
    view! {
        <span class="thinking" aria-hidden="true">
            {t!(game_thinking)}
            <i />
            <i />
            <i />
        </span>
    }
    .into_any()
}
