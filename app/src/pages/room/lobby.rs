use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::link::is_this_computer_only;
use mancala_model::online::{Visit, Wish};
use mancala_model::words::{online, play};

use super::Client;
use crate::browser::dom;
use crate::shell::App;
use crate::ui::{Button, NameField, Page, QrCode, ShareLink, classes, flag, text, when};

/// How long typing has to pause before a name is sent.
const TYPING_MS: u32 = 400;

pub fn lobby(client: Client, made_here: bool) -> AnyView {
    let prefs = App::get().prefs;
    let code = client.code();
    let url = format!("{}room/{code}", dom::base_url());
    let is_host = flag(move || client.read(Visit::seat) == Some(Side::South));
    let both_here =
        flag(move || client.read(|visit| Side::BOTH.into_iter().all(|side| visit.is_online(side))));
    dom::watch(move || {
        _ = prefs.get();
        dom::keep(dom::timeout(TYPING_MS, move || client.sync_name()));
    });

    let start = move || {
        let start = move || {
            client.sync_name();
            client.act(|visit| visit.wish(Wish::Start));
        };
        view! { <Button label="Start" class="primary large" enabled=both_here on_press=start /> }
            .into_any()
    };
    let second_tab = move || {
        view! {
            <p class="small">"This tab is you, the host. Trying it out by yourself?"</p>
            <Button
                label="Join as the other player"
                on_press=move || client.join_as_second_player()
            />
        }
        .into_any()
    };
    let may_be_second_tab =
        move || !made_here && is_host.get() && client.read(|visit| !visit.is_online(Side::North));
    let can_be_named = move || client.read(Visit::seat).is_some() && !client.is_second_player();
    let local_only = is_this_computer_only(&window().location().hostname().unwrap_or_default());
    let [before, listen, after] = online::THIS_COMPUTER_ONLY;
    // The invitation leads only while its maker still has someone to invite.
    let inviting = flag(move || made_here && !both_here.get() && client.trouble().is_none());
    let state = text(move || {
        client
            .trouble()
            .unwrap_or_else(|| client.read(online::lobby).into())
    });
    let seeds = client.read(|visit| play::seeds(visit.room().seeds.get()));
    view! {
        <Page title="Lobby" class="lobby">
            <section class="card invitation">
                <h2>"Room code"</h2>
                <p class="code">{code.grouped()}</p>
                <p class="small">"Read it aloud, or send the link."</p>
                <QrCode url=url.clone() />
                <ShareLink url />
                {local_only
                    .then(|| {
                        view! { <p class="warning small">{before}<code>{listen}</code>{after}</p> }
                    })}
            </section>
            <section class=move || classes(&[("card", true), ("leading", !inviting.get())])>
                <h2>"Players" <span class="small">{format!(" · {seeds} a pit")}</span></h2>
                <ul class="seats">
                    {Side::BOTH.into_iter().map(|side| seat(client, side)).collect_view()}
                </ul>
                <p role="status">{move || state.get()}</p>
                {when(move || is_host.get(), start)}
                {when(may_be_second_tab, second_tab)}
                {when(can_be_named, || view! { <NameField /> }.into_any())}
            </section>
        </Page>
    }
    .into_any()
}

fn seat(client: Client, side: Side) -> AnyView {
    let seat = move || client.read(|visit| online::seat(visit, side));
    view! {
        <li class=move || seat().1.to_owned()>
            <strong>{move || seat().0}</strong>
            " "
            <span>{move || seat().1.to_owned()}</span>
        </li>
    }
    .into_any()
}
