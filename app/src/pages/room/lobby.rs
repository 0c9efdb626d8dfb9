use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::{Action, RoomState, is_this_computer_only};
use mancala_model::saves::Platform;
use mancala_model::words::online;
use mancala_protocol::Code;
use mancala_words::t;

use super::client::Client;
use crate::browser::{address, device, timer};
use crate::reactive::{flag, text, watch};
use crate::services::{App, tokens};
use crate::table::name_field;
use crate::ui::{Button, Icon, Page, QrCode, ShareLink, Tone, badge, classes, when};

/// How long typing has to pause before a name is sent.
const TYPING_MS: u32 = 400;
const LISTEN_FLAG: &str = "--listen 0.0.0.0:8080";

pub fn lobby(client: Client) -> AnyView {
    let prefs = App::get().prefs;
    watch(move || {
        _ = prefs.get();
        timer::after(TYPING_MS, move || client.sync_name());
    });
    view! {
        <Page title=t!(lobby) class="lobby">
            {invitation(&client.code())}
            {players(client)}
            {next_step(client)}
        </Page>
    }
    .into_any()
}

fn invitation(code: &Code) -> AnyView {
    let url = format!("{}room/{code}", address::base_url());
    view! {
        <section class="card invitation">
            <h2>{t!(online_code)}</h2>
            <p class="code" translate="no">
                {code.grouped()}
            </p>
            <p class="small">{t!(lobby_invitation)}</p>
            <ShareLink url=url.clone() />
            <QrCode url />
            {is_this_computer_only(&address::hostname()).then(local_link_warning)}
        </section>
    }
    .into_any()
}

fn local_link_warning() -> AnyView {
    let warning = t!(lobby_this_computer_only, flag: LISTEN_FLAG);
    let (before, after) = warning.split_once(LISTEN_FLAG).unwrap_or((&warning, ""));
    let (before, after) = (before.to_owned(), after.to_owned());
    view! { <p class="warning small">{before}<code>{LISTEN_FLAG}</code>{after}</p> }.into_any()
}

fn players(client: Client) -> AnyView {
    let made_here = tokens::was_made_here(&client.code());
    let may_be_second_tab =
        move || !made_here && is_host(client) && client.read(|state| !state.is_online(Side::North));
    let can_be_named = move || client.read(RoomState::seat).is_some() && !client.is_second_player();
    // The invitation leads only while its maker still has someone to invite.
    let is_inviting =
        move || made_here && !client.read(RoomState::both_online) && client.trouble().is_none();
    let seeds = client.read(|state| t!(lobby_seeds, seeds: state.room().seeds.get()));
    let forgetful = (device::platform() == Platform::IosTab).then(|| t!(ios_keep_seat));
    view! {
        <section class=move || classes(&[("card players", true), ("leading", !is_inviting())])>
            <div class="row">
                <h2>{t!(lobby_players)}</h2>
                {badge(seeds, Tone::Plain)}
            </div>
            <ul class="seats">{Vec::from(Side::BOTH.map(|side| seat(client, side)))}</ul>
            {when(can_be_named, name_field)}
            {when(may_be_second_tab, move || second_tab(client))}
            {forgetful.map(|advice| view! { <p class="small">{advice}</p> })}
        </section>
    }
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
fn next_step(client: Client) -> AnyView {
    let waiting = text(move || {
        client
            .trouble()
            .unwrap_or_else(|| client.read(online::lobby))
    });
    view! {
        <div class="card next-step">
            <p role="status" prop:textContent=waiting />
            {when(move || is_host(client), move || start(client))}
        </div>
    }
    .into_any()
}

fn start(client: Client) -> AnyView {
    let enabled = flag(move || client.read(RoomState::both_online));
    let start = move || {
        client.sync_name();
        client.act(|state| state.request(Action::Start));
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
