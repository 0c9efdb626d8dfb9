use leptos::prelude::*;
use mancala_engine::Pit;
use mancala_model::keys::Key;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Stage;
use crate::board::move_focus;
use crate::browser::dom;
use crate::shell::App;

/// Where keys belong to something else.
const TYPING: &str =
    "dialog[open], input:focus, textarea:focus, select:focus, [contenteditable]:focus";

pub fn listen(
    stage: Stage,
    playable: Memo<bool>,
    on_sow: Callback<Pit>,
    headline: Memo<String>,
    on_key: Option<Callback<Key, bool>>,
    help: RwSignal<bool>,
) {
    let prefs = App::get().prefs;
    let act = move |key: Key| {
        if on_key.is_some_and(|on_key| on_key.run(key)) {
            return true;
        }
        let seating = stage.board.seating.get();
        match key {
            Key::Pit(number) => {
                if let Some(side) = stage.position().to_move().filter(|_| playable.get()) {
                    on_sow.run(seating.on_screen(side, number));
                }
            }
            Key::Skip => stage.skip(),
            Key::ReadBoard => stage.read_board(&headline.get()),
            Key::RepeatMove => stage.repeat_move(),
            Key::Mute => prefs.toggle_sound(),
            Key::Help => help.set(true),
            _ => return key.moves() && move_focus(&seating, key),
        }
        true
    };
    dom::listen(&window(), "keydown", move |event| {
        // Autofill sends key events that have no key.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        if event.ctrl_key() || event.alt_key() || event.meta_key() || dom::find(TYPING).is_some() {
            return;
        }
        let wanted = |key: &Key| {
            (key.moves() || !event.repeat()) && (prefs.now().shortcuts || !key.is_character())
        };
        if Key::from_event(&event.key(), &event.code())
            .filter(wanted)
            .is_some_and(|key| untrack(|| act(key)))
        {
            event.prevent_default();
        }
    });
}
