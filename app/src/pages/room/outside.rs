//! What a player sees while they are not in the room.

use leptos::prelude::*;
use mancala_model::online::SeatLoss;
use mancala_model::saves::Command;
use mancala_model::words::online;
use mancala_words::t;

use super::client::Client;
use crate::pages::asking::waiting;
use crate::pages::dead_end::with_remedy;
use crate::reactive::{flag, memo, spawn, text, watch};
use crate::services::{App, outbox};
use crate::ui::{Button, Icon, Link, Page, redraw, when};

/// Before the relay has said anything of the room.
pub fn joining(client: Client) -> AnyView {
    let why = text(move || client.failure());
    let trouble =
        move || view! { <p class="problem" role="alert" prop:textContent=why /> }.into_any();
    let unsent = memo(move || {
        outbox::waiting(&client.code())
            .first()
            .and_then(Command::of)
            .map(online::unsent)
    });
    let saved = |what: String| {
        view! { <p class="warning"><strong>{what}</strong>{t!(room_unsent_why)}</p> }
    };
    view! {
        <Page title=online::room_title(&client.code()) class="narrow dead-end">
            <div class="card">
                {Icon::Globe.view()}
                {waiting(t!(room_joining))}
                {redraw(move || unsent.get().map(saved).into_any())}
                {when(move || client.trouble().is_some(), trouble)}
            </div>
        </Page>
    }
    .into_any()
}

pub fn closed(client: Client) -> AnyView {
    let again = move || client.open();
    let button =
        view! { <Button label=t!(room_connect_again) class="primary large" on_press=again /> };
    with_remedy(t!(room_closed), t!(room_closed_why), button.into_any())
}

pub fn seat_lost(client: Client, loss: SeatLoss) -> AnyView {
    let (title, why) = online::seat_lost(loss);
    let label = match loss {
        _ if client.read(|state| state.has_guest() && state.seat().is_none()) => {
            Some(t!(seat_watch))
        }
        // Coming in would take the seat that is kept for the player's friend.
        SeatLoss::Moved => None,
        _ => Some(t!(seat_join_again)),
    };
    let ways_on = view! {
        <Link label=t!(button_play_a_game) href="./" icon=Icon::Play class="primary large" />
        {label.map(|label| view! { <Button label on_press=move || client.join_afresh() /> })}
    };
    with_remedy(title, why, ways_on.into_any())
}

pub fn offer_update(title: String, why: String) -> AnyView {
    let install = App::get().install;
    let (fetching, outcome) = (RwSignal::new(false), RwSignal::new(String::new()));
    // This page makes the offer, so the notice need not.
    watch(move || {
        if install.update_ready.get() {
            install.update_ready.set(false);
        }
    });
    let update = move || {
        fetching.set(true);
        outcome.set(t!(update_fetching));
        spawn(async move {
            if !install.fetch_update().await {
                fetching.set(false);
                outcome.set(t!(update_not_found));
            }
        });
    };
    let enabled = flag(move || !fetching.get());
    let remedy = view! {
        <Button
            label=t!(update)
            icon=Icon::Download
            class="primary large"
            enabled
            on_press=update
        />
        <p role="status" prop:textContent=move || outcome.get() />
    };
    with_remedy(title, why, remedy.into_any())
}
