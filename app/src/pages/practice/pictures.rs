//! A small picture of each idea, for choosing without reading.

use leptos::prelude::*;
use mancala_engine::{Rules, Theme};
use mancala_model::coach::{Idea, Lesson};

/// Strokes with round ends on a grid of 72 by 52, so that one of no length is a disc.
#[derive(Clone, Copy)]
struct Drawing {
    hollows: &'static str,
    seeds: &'static str,
    sign: &'static str,
}

const SOW: Drawing = Drawing {
    hollows: "M14 36h0M36 36h0M58 36h0",
    seeds: "M11 38h0M17 36h0M36 37h0M58 37h0",
    sign: "M14 23q11-20 22 0q11-20 22 0M52 20l6 3 1-7",
};
const PASS: Drawing = Drawing {
    hollows: "M13 15v22M59 15v22",
    seeds: "M59 19h0M57 27h0M61 35h0",
    sign: "M9 22l8 8M17 22l-8 8M28 26h15M38 20l6 6-6 6",
};
const AGAIN: Drawing = Drawing {
    hollows: "M58 15v22",
    seeds: "M58 26h0",
    sign: "M37 19a13 13 0 101 11M38 10v10H28",
};
const CAPTURE: Drawing = Drawing {
    hollows: "M17 15h0M17 37h0M59 15v22",
    seeds: "M14 12h0M20 13h0M14 18h0M20 19h0M17 37h0",
    sign: "M30 14q2 12 15 12M30 38q2-12 15-12M40 20l6 6-6 6",
};
const END: Drawing = Drawing {
    hollows: "M13 15v22M59 15v22",
    seeds: "M13 37h0M57 38h0M62 34h0M56 30h0M62 26h0M57 21h0M61 15h0",
    sign: "M29 42V11c5-3 9 4 16 0v14c-7 4-11-3-16 0",
};
const CHAIN: Drawing = Drawing {
    hollows: "M59 15v22",
    seeds: "M59 16h0M59 26h0M59 36h0",
    sign: "M9 17l9 9-9 9M22 17l9 9-9 9M35 17l9 9-9 9",
};
const TRAP: Drawing = Drawing {
    hollows: "M50 14h0M50 38h0M16 38h0",
    seeds: "M47 11h0M53 11h0M46 17h0M54 17h0M50 15h0M16 38h0",
    sign: "M16 25q11-12 22 4M31 28l7 1V22M50 34a4 4 0 100 8 4 4 0 000-8",
};
const DEFEND: Drawing = Drawing {
    hollows: "M36 25h0",
    seeds: "M33 22h0M39 22h0M33 28h0M39 28h0",
    sign: "M36 6l17 6v13c0 11-8 17-17 21-9-4-17-10-17-21V12z",
};
const HOARD: Drawing = Drawing {
    hollows: "M14 38h0M36 38h0M58 38h0",
    seeds: "M14 38h0M53 41h0M59 42h0M64 39h0M56 35h0M62 34h0M58 29h0",
    sign: "M36 25c-15-9-7-21 0-13 7-8 15 4 0 13z",
};
const FINISH: Drawing = Drawing {
    hollows: "M13 15v22M59 15v22",
    seeds: "M13 37h0M13 29h0M59 37h0M59 29h0M59 21h0",
    sign: "M27 27l6 7 12-16",
};
const LONE: Drawing = Drawing {
    hollows: "M17 15h0M17 37h0M59 15v22",
    seeds: "M17 37h0",
    sign: "M30 38q2-12 15-12M40 20l6 6-6 6",
};
const LIFT: Drawing = Drawing {
    hollows: "M14 38h0M36 38h0M58 38h0",
    seeds: "M33 36h0M39 36h0M36 41h0M55 13h0M61 11h0M60 17h0",
    sign: "M14 26q9-16 19 0M39 26q2-10 9-13M42 11l6 2-2 6",
};
const STOP: Drawing = Drawing {
    hollows: "M46 14h0M46 38h0",
    seeds: "M43 11h0M49 11h0M43 17h0M49 17h0M46 38h0",
    sign: "M10 38h17M21 32l6 6-6 6M33 29v18",
};
const LAP: Drawing = Drawing {
    hollows: "M36 40h0",
    seeds: "M14 24h0M24 11h0M48 11h0M58 24h0",
    sign: "M20 36q16-24 32 0M46 34l6 2 2-6",
};
const TWO: Drawing = Drawing {
    hollows: "M20 16h0M59 15v22",
    seeds: "M17 16h0M23 16h0",
    sign: "M20 29q4 12 24 8M38 32l6 5-5 6",
};
const RUN: Drawing = Drawing {
    hollows: "M14 16h0M36 16h0M58 16h0",
    seeds: "M11 16h0M17 16h0M33 18h0M39 18h0M36 13h0M55 16h0M61 16h0",
    sign: "M12 38h48M54 32l6 6-6 6",
};
const SPARE: Drawing = Drawing {
    hollows: "M14 16h0M36 16h0M58 16h0",
    seeds: "M33 16h0M39 16h0",
    sign: "M36 47c-15-9-7-21 0-13 7-8 15 4 0 13z",
};
const FEED: Drawing = Drawing {
    hollows: "M14 14h0M36 14h0M58 14h0M36 39h0",
    seeds: "M33 39h0M39 39h0",
    sign: "M48 41q12-1 11-14M53 32l6-5 5 6",
};
const REPEAT: Drawing = Drawing {
    hollows: "M14 26h0M58 26h0",
    seeds: "M14 26h0M58 26h0",
    sign: "M29 22h14M29 30h14",
};
const SINGLE: Drawing = Drawing {
    hollows: "M22 36h0M50 36h0",
    seeds: "M50 36h0",
    sign: "M22 23q14-20 28 0M44 20l6 3 1-7",
};
const EVEN: Drawing = Drawing {
    hollows: "M20 16h0M59 15v22",
    seeds: "M17 13h0M23 13h0M17 19h0M23 19h0",
    sign: "M20 29q4 12 24 8M38 32l6 5-5 6",
};

pub fn lesson_picture(lesson: &Lesson) -> AnyView {
    draw(match lesson.idea {
        Idea::Sow => SOW,
        Idea::Pass => PASS,
        Idea::Again => AGAIN,
        Idea::Capture if lesson.rules == Rules::Oware => TWO,
        Idea::Capture => CAPTURE,
        Idea::End | Idea::Half => END,
        Idea::Chain => CHAIN,
        Idea::Trap => TRAP,
        Idea::Defend | Idea::Block => DEFEND,
        Idea::Hoard | Idea::Starve => HOARD,
        Idea::Finish => FINISH,
        Idea::Lone => LONE,
        Idea::Lift | Idea::Big => LIFT,
        Idea::Stop => STOP,
        Idea::Lap | Idea::Return => LAP,
        Idea::Run => RUN,
        Idea::Spare | Idea::Careful => SPARE,
        Idea::Feed | Idea::Across => FEED,
        Idea::Repeat => REPEAT,
        Idea::Single => SINGLE,
        Idea::Even => EVEN,
    })
}

pub fn theme_picture(rules: Rules, theme: Theme) -> AnyView {
    draw(match theme {
        Theme::Chain => CHAIN,
        Theme::Capture if rules == Rules::Oware => RUN,
        Theme::Capture => CAPTURE,
        Theme::Defence => DEFEND,
        Theme::Endgame => END,
    })
}

fn draw(drawing: Drawing) -> AnyView {
    view! {
        <svg class="idea" viewBox="0 0 72 52" aria-hidden="true">
            <path d=drawing.hollows />
            <path d=drawing.seeds />
            <path d=drawing.sign />
        </svg>
    }
    .into_any()
}
