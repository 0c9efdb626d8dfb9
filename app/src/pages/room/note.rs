//! The line under a game's heading.

use leptos::prelude::*;
use mancala_model::online::RoomState;
use mancala_model::words::online;

use super::client::Client;
use super::reactions;
use crate::browser::timer;
use crate::reactive::{flag, memo, text, watch};

/// On a sound connection a move is answered well within this, and nothing need be said.
const ANSWER_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Note {
    pub words: Memo<String>,
    pub is_urgent: Memo<bool>,
    /// Someone who is away may need the code in the heading to get back.
    pub keeps_title: Memo<bool>,
}

impl Note {
    pub fn new(client: Client, in_match: RwSignal<String>) -> Self {
        let (heard, unsent) = (reactions::heard(client), unsent(client));
        let passing = memo(move || {
            unsent
                .get()
                .or_else(|| client.trouble())
                .or_else(|| heard.get())
        });
        let news = move || passing.get().or_else(|| client.read(online::news));
        let standing = move || client.read(|state| online::standing(state, in_match.get()));
        Self {
            words: text(move || news().unwrap_or_else(standing)),
            is_urgent: flag(move || news().is_some()),
            keeps_title: flag(move || {
                passing.read().is_none() && !client.read(RoomState::both_online)
            }),
        }
    }
}

fn unsent(client: Client) -> Memo<Option<String>> {
    let is_waiting = flag(move || client.read(RoomState::unsent).is_some());
    let is_late = RwSignal::new(false);
    watch(move || {
        is_late.set(false);
        if is_waiting.get() {
            timer::after(ANSWER_MS, move || is_late.set(true));
        }
    });
    memo(move || {
        let unsent = client.read(RoomState::unsent)?;
        (is_late.get() || client.trouble().is_some()).then(|| online::unsent(unsent))
    })
}
