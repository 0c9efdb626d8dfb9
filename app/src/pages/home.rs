use leptos::prelude::*;
use mancala_engine::{Game, Moves};
use mancala_model::coach::LESSONS;
use mancala_model::playback::Scene;
use mancala_model::saves::{Games, History, KnownRoom, Progress, Record, Rooms};
use mancala_model::words::{lists, notices, online};
use mancala_protocol::RefusalCode;

use crate::board::Picture;
use crate::browser::{dom, install, relay, storage};
use crate::shell::App;
use crate::table::SetUpDialog;
use crate::ui::{Button, Entry, Icon, Link, text, when};

/// Home stays short. The history page lists the rest.
const GAMES_SHOWN: usize = 3;
const ROOMS_SHOWN: usize = 4;

pub fn home() -> AnyView {
    dom::set_title("");
    let install = App::get().install;
    let (games, rooms) = (storage::load::<Games>(), storage::load::<Rooms>().rooms);
    let mut continuable: Vec<_> = games
        .unfinished()
        .take(GAMES_SHOWN)
        .map(|record| unfinished(record, None))
        .collect();
    continuable.extend(rooms.into_iter().take(ROOMS_SHOWN).map(room));
    let is_new = continuable.is_empty()
        && !storage::load::<Progress>().has_lesson(LESSONS[0].id)
        && storage::load::<History>().games().is_empty();

    let continuing = (!continuable.is_empty()).then(|| {
        view! {
            <h2>"Continue"</h2>
            <ul class="entries">{continuable}</ul>
        }
    });
    let welcome = is_new.then(|| {
        view! {
            <ul class="entries">
                <Entry
                    icon=Icon::Sprout
                    title="New to Mancala?"
                    detail="Learn by doing, in three minutes"
                    href="learn"
                    class="welcome"
                />
            </ul>
        }
    });
    let install_button = move || {
        view! { <Button label="Install" icon=Icon::Download on_press=move || install.prompt() /> }
            .into_any()
    };
    view! {
        <main class="home">
            <div class="hero">
                <h1 tabindex="-1">"Mancala"</h1>
                <p>"Sow, capture, and fill your store."</p>
                <Picture scene=opening() label="A wooden Mancala board, with a game under way" />
            </div>
            <div class="menu">
                {modes()} {continuing} {welcome} <nav class="more" aria-label="More">
                    <Link label="Lessons" href="learn" icon=Icon::Sprout />
                    <Link label="Puzzles" href="puzzles" icon=Icon::Puzzle />
                    <Link label="History" href="history" icon=Icon::History />
                    <Link label="How to play" href="how-to-play" icon=Icon::Book />
                </nav> {when(move || install.installable.get(), install_button)}
                {install::needs_ios_hint()
                    .then(|| view! { <p class="small">{notices::IOS_INSTALL}</p> })}
            </div>
        </main>
    }
    .into_any()
}

fn opening() -> Scene {
    let moves: Moves = "3621514".parse().unwrap_or_default();
    let position = Game::replay(Default::default(), &moves).map(|game| game.position());
    Scene::new(position.unwrap_or_default())
}

fn modes() -> AnyView {
    let App { prefs, online, .. } = App::get();
    let (computer, friend) = (RwSignal::new(false), RwSignal::new(false));
    let far_away = text(move || {
        if online.get() {
            "With a room code or a link"
        } else {
            "Needs a connection"
        }
        .into()
    });
    view! {
        <ul class="entries modes">
            <Entry
                icon=Icon::Computer
                title="Play vs Computer"
                detail=text(move || lists::computer_choices(&prefs.get()))
                href=text(move || prefs.get().computer_game().href())
            >
                <Button
                    label="Level"
                    icon=Icon::Settings
                    class="stacked"
                    on_press=move || computer.set(true)
                />
            </Entry>
            <Entry
                icon=Icon::Friends
                title="Play with Friend"
                detail=text(move || lists::friend_choices(&prefs.get()))
                href=text(move || prefs.get().friend_game().href())
            >
                <Button
                    label="Seeds"
                    icon=Icon::Settings
                    class="stacked"
                    on_press=move || friend.set(true)
                />
            </Entry>
            <Entry icon=Icon::Globe title="Play Online" detail=far_away href="online" />
        </ul>
        <SetUpDialog open=computer against_computer=true />
        <SetUpDialog open=friend against_computer=false />
    }
    .into_any()
}

pub fn unfinished(record: &Record, beside: Option<AnyView>) -> AnyView {
    let icon = if record.level.is_some() {
        Icon::Computer
    } else {
        Icon::Friends
    };
    view! {
        <Entry
            icon
            title=lists::opponent(record)
            detail=lists::standing(record)
            href=record.link().href()
        >
            {beside}
        </Entry>
    }
    .into_any()
}

pub fn room(room: KnownRoom) -> AnyView {
    let detail = RwSignal::new(lists::room(&room, None));
    let (title, href) = (
        online::room_title(&room.code),
        format!("room/{}", room.code),
    );
    dom::spawn(async move {
        match relay::look_at(&room.code).await {
            Ok(summary) => detail.set(lists::room(&room, Some(summary))),
            Err(refusal) if refusal.code == RefusalCode::NoSuchRoom => {
                detail.set("Closed".into());
                storage::update(|rooms: &mut Rooms| rooms.forget(&room.code));
            }
            Err(_) => {}
        }
    });
    view! { <Entry icon=Icon::Globe title detail href /> }.into_any()
}
