use leptos::prelude::*;
use mancala_engine::{Game, Moves, Side};
use mancala_model::playback::Scene;
use mancala_model::seating::Seating;
use mancala_model::words::help::{self, Topic};
use mancala_model::words::play;
use mancala_words::{Person, t};

use crate::board::Picture;
use crate::table::key_list;
use crate::ui::{Icon, Link, Page};

pub fn help() -> AnyView {
    let start = || Scene::new(Default::default());
    let keys = view! {
        <div class="card">
            <h3>{t!(keys)}</h3>
            {key_list()}
        </div>
    };
    view! {
        <Page title=t!(help) class="help">
            <nav class="row" aria-label=t!(help_contents)>
                <Link label=t!(help_rules) href="how-to-play#rules" />
                <Link label=t!(help_controls) href="how-to-play#controls" />
                <Link label=t!(help_tips) href="how-to-play#tips" />
                <Link label=t!(help_questions) href="how-to-play#faq" />
            </nav>
            <div class="card">
                <p class="lead">{t!(help_introduction)}</p>
                <div class="layouts">
                    <Picture scene=start() label=t!(help_wide_board) />
                    <Picture scene=start() label=t!(help_upright_board) class="tall" />
                </div>
                <p>{t!(help_layouts)}</p>
                <Link label=t!(help_learn) href="learn" icon=Icon::Sprout class="primary large" />
            </div>
            {section("rules", t!(help_rules), &help::RULES, None)}
            {section("controls", t!(help_controls), &help::CONTROLS, Some(keys.into_any()))}
            {section("tips", t!(help_tips), &help::TIPS, None)}
            {section("faq", t!(help_questions), &help::QUESTIONS, None)}
        </Page>
    }
    .into_any()
}

fn section(
    id: &'static str,
    title: String,
    topics: &'static [Topic],
    extra: Option<AnyView>,
) -> AnyView {
    view! {
        <h2 id=id tabindex="-1">
            {title}
        </h2>
        <div class="topics">{topics.iter().map(topic).collect_view()} {extra}</div>
    }
    .into_any()
}

fn topic(topic: &'static Topic) -> AnyView {
    view! {
        <div class="card">
            <h3>{topic.title.text()}</h3>
            <p>{topic.text.text()}</p>
            {topic.picture.and_then(picture)}
        </div>
    }
    .into_any()
}

fn picture((start, moves): (&str, &str)) -> Option<AnyView> {
    let game = Game::replay(start.parse().ok()?, &moves.parse::<Moves>().ok()?).ok()?;
    let seating = Seating::you_against(Side::South, Person::Rival);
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
