use leptos::prelude::*;
use mancala_engine::{Game, Moves, Side};
use mancala_model::playback::Scene;
use mancala_model::seating::Seating;
use mancala_model::words::help::{self, Topic};
use mancala_model::words::{RIVAL, play};

use crate::board::Picture;
use crate::table::key_list;
use crate::ui::{Icon, Link, Page};

pub fn help() -> AnyView {
    let start = || Scene::new(Default::default());
    let keys = view! {
        <div class="card">
            <h3>"Keys"</h3>
            {key_list()}
        </div>
    };
    view! {
        <Page title="How to play" class="help">
            <nav class="row" aria-label="On this page">
                <Link label="Rules" href="how-to-play#rules" />
                <Link label="Controls" href="how-to-play#controls" />
                <Link label="Tips" href="how-to-play#tips" />
                <Link label="FAQ" href="how-to-play#faq" />
            </nav>
            <div class="card">
                <p class="lead">{help::INTRODUCTION}</p>
                <div class="layouts">
                    <Picture
                        scene=start()
                        label="The board on a wide screen, with a store at each end"
                    />
                    <Picture
                        scene=start()
                        label="The board on an upright phone, with trays above and below"
                        class="tall"
                    />
                </div>
                <p>{help::LAYOUTS}</p>
                <Link label="Learn by doing" href="learn" icon=Icon::Sprout class="primary large" />
            </div>
            {section("rules", "Rules", &help::RULES, None)}
            {section("controls", "Controls", &help::CONTROLS, Some(keys.into_any()))}
            {section("tips", "Tips", &help::TIPS, None)}
            {section("faq", "FAQ", &help::QUESTIONS, None)}
        </Page>
    }
    .into_any()
}

fn section(
    id: &'static str,
    title: &'static str,
    topics: &'static [Topic],
    extra: Option<AnyView>,
) -> AnyView {
    view! {
        <h2 id=id>{title}</h2>
        <div class="topics">{topics.iter().map(topic).collect_view()} {extra}</div>
    }
    .into_any()
}

fn topic(topic: &'static Topic) -> AnyView {
    view! {
        <div class="card">
            <h3>{topic.title}</h3>
            <p>{topic.text}</p>
            {topic.picture.and_then(picture)}
        </div>
    }
    .into_any()
}

fn picture((start, moves): (&str, &str)) -> Option<AnyView> {
    let game = Game::replay(start.parse().ok()?, &moves.parse::<Moves>().ok()?).ok()?;
    let seating = Seating::you_against(Side::South, RIVAL);
    let caption = game
        .sowings()
        .last()
        .map(|sowing| play::sowing(&seating, &sowing));
    Some(
        view! {
            <Picture scene=Scene::after(&game) label=play::board(&seating, &game.position()) />
            {caption.map(|caption| view! { <p class="small">{caption}</p> })}
        }
        .into_any(),
    )
}
