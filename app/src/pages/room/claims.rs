//! Asking for the seat of a player who is away, and answering.

use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::RoomState;
use mancala_model::words::online;
use mancala_protocol::ClientMessage;
use mancala_words::t;

use super::client::Client;
use crate::reactive::{flag, text, watch};
use crate::ui::{Button, Dialog, when};

pub fn claims(client: Client) -> AnyView {
    let offer = move |side| {
        when(
            move || client.read(|state| state.may_claim(side)),
            move || ask(client, side),
        )
    };
    vec![offer(Side::South), offer(Side::North), answer(client)].into_any()
}

/// For a watcher who is really a player on another device.
fn ask(client: Client, side: Side) -> AnyView {
    let is_asking = move || client.read(RoomState::claimed) == Some(side);
    let enabled = flag(move || !client.connection.lost.get() && !is_asking());
    let label = client.read(|state| t!(claim_ask, who: state.seating().names[side]));
    let ask = move || client.connection.send(&ClientMessage::Claim { side });
    view! { <Button label class="primary" enabled on_press=ask /> }.into_any()
}

fn answer(client: Client) -> AnyView {
    let question = text(move || {
        let asked = client.read(|state| state.claim_to_answer().map(online::claim));
        asked.unwrap_or_default()
    });
    let open = RwSignal::new(false);
    let answer = move |grant| client.act(|state| state.answer_claim(grant));
    let mut was_open = false;
    watch(move || open.set(!question.read().is_empty()));
    // Closing the dialog is a no, so that the asker is not left waiting.
    watch(move || {
        if std::mem::replace(&mut was_open, open.get()) && !was_open {
            untrack(|| answer(false));
        }
    });
    view! {
        <Dialog title=t!(claim_title) open unasked=true>
            <p prop:textContent=question />
            <div class="dialog-foot">
                <Button label=t!(claim_no) on_press=move || open.set(false) />
                <Button label=t!(claim_yes) class="primary" on_press=move || answer(true) />
            </div>
        </Dialog>
    }
    .into_any()
}
