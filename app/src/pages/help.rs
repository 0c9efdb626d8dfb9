//! How to play: pictures first, and a few words under each.

use leptos::prelude::*;
use mancala_engine::{Pit, Rules, Settings, Side};
use mancala_model::playback::Scene;
use mancala_model::route::{help_href, lessons_href};
use mancala_model::seating::Seating;
use mancala_model::words::help::{Example, Guide, Topic};
use mancala_model::words::{games, play};
use mancala_words::{Message, Person, msg, t};

use crate::board::Picture;
use crate::browser::device;
use crate::pages::practice::game_links;
use crate::table::key_list;
use crate::ui::{Icon, Link, Page};

const ARROW_AND_HAND: &str =
    "M3 4h18l-3-3m3 3l-3 3M8 17v-7a1.7 1.7 0 013.4 0v4l5 1c2 1 1 8-2 8H9l-5-5c0-2 2-2 4-1z";

/// Each mark's class, name and meaning.
static MARKS: [(&str, Message, Message); 4] = [
    ("ringed", msg!(help_mark_ring), msg!(help_mark_ring_text)),
    (
        "dashed",
        msg!(help_mark_dashes),
        msg!(help_mark_dashes_text),
    ),
    (
        "striped",
        msg!(help_mark_stripes),
        msg!(help_mark_stripes_text),
    ),
    ("pointed", msg!(help_mark_arrow), msg!(help_mark_arrow_text)),
];

static CONTROLS: [(Icon, Message, Message); 7] = [
    (
        Icon::Play,
        msg!(help_control_pointer),
        msg!(help_control_pointer_text),
    ),
    (
        Icon::Replay,
        msg!(help_control_replay),
        msg!(help_control_replay_text),
    ),
    (
        Icon::Friends,
        msg!(help_control_friends),
        msg!(help_control_friends_text),
    ),
    (
        Icon::Sound,
        msg!(help_control_voice),
        msg!(help_control_voice_text),
    ),
    (
        Icon::Settings,
        msg!(help_control_themes),
        msg!(help_control_themes_text),
    ),
    (
        Icon::Proven,
        msg!(help_control_proof),
        msg!(help_control_proof_text),
    ),
    (
        Icon::Book,
        msg!(help_control_readers),
        msg!(help_control_readers_text),
    ),
];

pub fn help(rules: Rules) -> AnyView {
    let guide = Guide::of(rules);
    let examples = move |all: &[Example]| {
        let cards = all.iter().map(|it| example(rules, it));
        cards.collect_view().into_any()
    };
    let questions = guide.questions.iter().map(question).collect_view();
    let title = match rules {
        Rules::Kalah => t!(help),
        _ => games::help(rules),
    };
    let to = move |section| help_href(rules) + section;
    view! {
        <Page title class="help">
            {game_links(rules, help_href)}
            <nav class="contents" aria-label=t!(help_contents)>
                <Link label=t!(help_rules) href=to("#rules") />
                <Link label=t!(help_controls) href=to("#controls") />
                <Link label=t!(help_tips) href=to("#tips") />
                <Link label=t!(help_questions) href=to("#faq") />
            </nav>
            {introduction(rules, guide)}
            {section("rules", t!(help_rules), examples(guide.rules))}
            {section("controls", t!(help_controls), controls())}
            {section("tips", t!(help_tips), examples(guide.tips))}
            {section("faq", t!(help_questions), questions.into_any())}
        </Page>
    }
    .into_any()
}

fn introduction(rules: Rules, guide: &Guide) -> AnyView {
    let position = Settings::default()
        .with_rules(rules)
        .unwrap_or_default()
        .start();
    let start = || Scene::new(position);
    let arrow = || position.sow(Pit::ALL[4]).ok();
    view! {
        <div class="introduction">
            <p class="goal">{t!(help_goal)}</p>
            <Link label=t!(help_learn) href=lessons_href(rules) icon=Icon::Sprout class="primary large" />
            <div class="layouts">
                <Picture scene=start() label=t!(help_wide_board) arrow=arrow() />
                <Picture scene=start() label=t!(help_upright_board) arrow=arrow() class="tall" />
                <p class="small">{t!(help_layouts)}</p>
            </div>
            <p>{guide.introduction.text()}</p>
        </div>
    }
    .into_any()
}

fn section(id: &'static str, title: String, topics: AnyView) -> AnyView {
    view! {
        <h2 id=id tabindex="-1">
            {title}
        </h2>
        <div class="topics">{topics}</div>
    }
    .into_any()
}

fn words(title: &Message, text: &Message) -> AnyView {
    view! {
        <h3>{title.text()}</h3>
        <p>{text.text()}</p>
    }
    .into_any()
}

fn example(rules: Rules, example: &Example) -> AnyView {
    let picture = example.sowing(rules).map(|sowing| {
        let (seating, position) = (
            Seating::you_against(Side::South, Person::Rival),
            sowing.before(),
        );
        let label = mancala_model::words::sentences(&[
            play::board(&seating, &position),
            play::pit_number(&seating, sowing.side(), sowing.pit()),
            play::sowing(&seating, &sowing),
        ]);
        view! { <Picture scene=Scene::new(position) label arrow=Some(sowing) /> }
    });
    let Topic { title, text } = &example.topic;
    view! { <div class="card">{picture} {words(title, text)}</div> }.into_any()
}

fn question(Topic { title, text }: &Topic) -> AnyView {
    view! { <div>{words(title, text)}</div> }.into_any()
}

fn controls() -> AnyView {
    let mark = |(class, title, text): &(&'static str, Message, Message)| {
        let arrow = (*class == "pointed").then(|| {
            view! {
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                    <path d=ARROW_AND_HAND />
                </svg>
            }
        });
        view! {
            <div class="signed">
                <i class=format!("sample {class}")>{arrow}</i>
                {words(title, text)}
            </div>
        }
    };
    let control = |(icon, title, text): &(Icon, Message, Message)| {
        view! { <div class="signed">{icon.view()} {words(title, text)}</div> }
    };
    view! {
        <div class="card mark-key">{MARKS.iter().map(mark).collect_view()}</div>
        {CONTROLS.iter().map(control).collect_view()}
        <div class=if device::has_keyboard() { "card key-card" } else { "unseen" }>
            <h3>{t!(keys)}</h3>
            {key_list()}
        </div>
    }
    .into_any()
}
