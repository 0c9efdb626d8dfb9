//! A small picture of each idea, for choosing without reading.

use leptos::prelude::*;
use mancala_engine::Theme;
use mancala_model::coach::LESSONS;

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

const OF_LESSONS: [Drawing; LESSONS.len()] = [
    SOW, PASS, AGAIN, CAPTURE, END, CHAIN, TRAP, DEFEND, HOARD, FINISH,
];

pub fn lesson_picture(index: usize) -> AnyView {
    draw(OF_LESSONS.get(index).copied().unwrap_or(SOW))
}

pub fn theme_picture(theme: Theme) -> AnyView {
    draw(match theme {
        Theme::Chain => CHAIN,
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
