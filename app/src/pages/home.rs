use leptos::prelude::*;
use mancala_engine::{Game, Moves};
use mancala_model::playback::Scene;
use mancala_model::saves::{Games, Kind};
use mancala_model::words::{self, lists};
use mancala_words::t;

use super::entries;
use crate::board::Picture;
use crate::browser::device;
use crate::reactive::text;
use crate::services::{App, saves};
use crate::table::SetUpDialog;
use crate::ui::{Button, Entry, Icon, Link, when};

/// Home stays short. The history page lists the rest.
const GAMES_SHOWN: usize = 3;
const ROOMS_SHOWN: usize = 4;

pub fn home() -> AnyView {
    document().set_title(&t!(app_name));
    let games: Games = saves::load();
    let games = games.unfinished().take(GAMES_SHOWN);
    let entry = |game| entries::game(game, lists::standing(game).into(), game.link().href(), None);
    let mut to_continue: Vec<_> = games.map(entry).collect();
    to_continue.extend(entries::rooms(saves::load(), ROOMS_SHOWN));
    let has_played = !to_continue.is_empty()
        || saves::read(|device| device.has(Kind::History) || device.has(Kind::Progress));
    let advice = device::platform()
        .advice(has_played)
        .map(words::saves::advice);
    view! {
        <main class="home">
            <div class="hero">
                <h1 tabindex="-1">{t!(app_name)}</h1>
                <p>{t!(home_motto)}</p>
                <Picture scene=opening() label=t!(home_picture) />
            </div>
            <div class="menu">
                {modes()} {continuing(to_continue)} {(!has_played).then(welcome)} {more()}
                {advice.map(|advice| view! { <p class="small">{advice}</p> })}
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
    let set_up = |label, open: RwSignal<bool>| {
        view! { <Button label icon=Icon::Settings class="stacked" on_press=move || open.set(true) /> }
    };
    let far_away = text(move || match online.get() {
        true => t!(home_online_how),
        false => t!(home_online_offline),
    });
    view! {
        <ul class="entries modes">
            <Entry
                icon=Icon::Computer
                title=t!(home_computer)
                detail=text(move || lists::computer_choices(&prefs.get()))
                href=text(move || prefs.get().computer_game().href())
            >
                {set_up(t!(home_level), computer)}
            </Entry>
            <Entry
                icon=Icon::Friends
                title=t!(home_friend)
                detail=text(move || t!(home_friend_choices, seeds: prefs.get().seeds.get()))
                href=text(move || prefs.get().friend_game().href())
            >
                {set_up(t!(home_seeds), friend)}
            </Entry>
            <Entry icon=Icon::Globe title=t!(home_online) detail=far_away href="online" />
        </ul>
        <SetUpDialog open=computer against_computer=true />
        <SetUpDialog open=friend against_computer=false />
    }
    .into_any()
}

fn continuing(entries: Vec<AnyView>) -> Option<AnyView> {
    (!entries.is_empty()).then(|| {
        view! {
            <h2>{t!(home_continue)}</h2>
            <ul class="entries">{entries}</ul>
        }
        .into_any()
    })
}

fn welcome() -> AnyView {
    let (title, detail) = (t!(home_welcome), t!(home_welcome_detail));
    view! {
        <ul class="entries">
            <Entry icon=Icon::Sprout title detail href="learn" class="welcome" />
        </ul>
    }
    .into_any()
}

fn more() -> AnyView {
    let install = App::get().install;
    let button = move || {
        let on_press = move || install.prompt();
        view! { <Button label=t!(home_install) icon=Icon::Download on_press /> }.into_any()
    };
    view! {
        <nav class="more" aria-label=t!(home_more)>
            <Link label=t!(lessons) href="learn" icon=Icon::Sprout />
            <Link label=t!(puzzles) href="puzzles" icon=Icon::Puzzle />
            <Link label=t!(history) href="history" icon=Icon::History />
            <Link label=t!(help) href="how-to-play" icon=Icon::Book />
        </nav>
        {when(move || install.installable.get(), button)}
    }
    .into_any()
}
