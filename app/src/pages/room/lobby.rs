use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::{Action, RoomState};
use mancala_model::saves::Platform;
use mancala_model::words::online;
use mancala_protocol::Phase;
use mancala_words::t;

use super::client::Client;
use super::invitation::invitation;
use super::menu::guest_seat_button;
use super::{hand_over, introduction};
use crate::browser::{device, timer};
use crate::reactive::{flag, text, watch};
use crate::services::tokens;
use crate::table::name_field;
use crate::ui::{Button, Icon, Page, Tone, badge, classes, when};

/// A name whose last letter is older than this is taken to be finished.
const NAMING_MS: u32 = 5000;

/// `is_naming` keeps the lobby on show when the game starts.
pub fn lobby(client: Client, is_naming: RwSignal<bool>) -> AnyView {
    watch(move || {
        if is_naming.get() && !has_started(client) {
            timer::after(NAMING_MS, move || is_naming.set(false));
        }
    });
    view! {
        <Page title=client.titled(t!(lobby)) class="lobby">
            {invitation(client)}
            {players(client, is_naming)}
            {next_step(client, is_naming)}
        </Page>
    }
    .into_any()
}

fn has_started(client: Client) -> bool {
    client.read(|state| state.room().phase != Phase::Lobby)
}

fn name(is_naming: RwSignal<bool>) -> AnyView {
    let finish = move |event: SubmitEvent| {
        event.prevent_default();
        is_naming.set(false);
    };
    view! { <form on:input=move |_| is_naming.set(true) on:submit=finish>{name_field()}</form> }
        .into_any()
}

fn players(client: Client, is_naming: RwSignal<bool>) -> AnyView {
    let made_here = tokens::was_made_here(&client.code());
    let may_be_second_tab =
        move || !made_here && is_host(client) && client.read(|state| !state.is_online(Side::North));
    let can_be_named = move || client.read(RoomState::seat).is_some() && !client.is_second_player();
    // The invitation leads only while its maker still has someone to invite.
    let is_inviting =
        move || made_here && !client.read(RoomState::both_online) && client.trouble().is_none();
    let forgetful = (device::platform() == Platform::IosTab).then(|| t!(ios_keep_seat));
    view! {
        <section class=move || classes(&[("card players", true), ("leading", !is_inviting())])>
            <div class="row">
                <h2>{t!(lobby_players)}</h2>
                {badge(client.read(online::start), Tone::Plain)}
            </div>
            <ul class="seats">{Vec::from(Side::BOTH.map(|side| seat(client, side)))}</ul>
            {introduction::in_lobby(client)}
            {guest_seat_button(client)}
            {when(can_be_named, move || name(is_naming))}
            {when(move || client.read(RoomState::seat).is_some(), move || move_on(client))}
            {when(may_be_second_tab, move || second_tab(client))}
            {forgetful.map(|advice| view! { <p class="small">{advice}</p> })}
        </section>
    }
    .into_any()
}

fn move_on(client: Client) -> AnyView {
    let open = RwSignal::new(false);
    vec![
        hand_over::button(move || open.set(true)),
        hand_over::dialog(client, open),
    ]
    .into_any()
}

fn seat(client: Client, side: Side) -> AnyView {
    let holder = text(move || client.read(|state| online::seat_holder(state, side)));
    let presence = text(move || client.read(|state| online::presence(state, side)));
    view! {
        <li class=move || classes(&[("here", client.read(|state| state.is_online(side)))])>
            {Icon::Smile.view()}
            <strong prop:textContent=holder />
            " "
            <span prop:textContent=presence />
        </li>
    }
    .into_any()
}

fn is_host(client: Client) -> bool {
    client.read(RoomState::seat) == Some(Side::South)
}

/// What everyone is waiting for, and the host's button. It stays in view.
fn next_step(client: Client, is_naming: RwSignal<bool>) -> AnyView {
    let waiting = text(move || {
        client
            .trouble()
            .unwrap_or_else(|| client.read(online::lobby))
    });
    view! {
        <div class="card next-step">
            <p role="status" prop:textContent=waiting />
            {when(move || is_host(client) && !has_started(client), move || start(client, is_naming))}
            {when(move || has_started(client), move || play(is_naming))}
        </div>
    }
    .into_any()
}

fn play(is_naming: RwSignal<bool>) -> AnyView {
    let on_press = move || is_naming.set(false);
    view! { <Button label=t!(button_play) class="primary large" on_press /> }.into_any()
}

fn start(client: Client, is_naming: RwSignal<bool>) -> AnyView {
    let enabled = flag(move || client.read(RoomState::both_online));
    let start = move || {
        client.sync_name();
        is_naming.set(false);
        client.request(Action::Start);
    };
    view! { <Button label=t!(lobby_start) class="primary large" enabled on_press=start /> }
        .into_any()
}

fn second_tab(client: Client) -> AnyView {
    view! {
        <p class="small">{t!(lobby_second_tab)}</p>
        <Button label=t!(lobby_join_as_other) on_press=move || client.join_as_second_player() />
    }
    .into_any()
}
