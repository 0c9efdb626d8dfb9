//! A game on this device, against the computer or a friend.

mod game;

use game::LocalGame;
use leptos::prelude::*;
use mancala_engine::Level;
use mancala_model::input::{Shortcut, Turn};
use mancala_model::route::LocalLink;
use mancala_model::session::Controller;
use mancala_model::words::{lists, play};
use mancala_words::t;

use crate::reactive::{flag, memo, text};
use crate::services::computer;
use crate::table::{SetUpDialog, Table, replay_button, result_card};
use crate::ui::{Button, Icon, Link, when};

pub fn local(link: &LocalLink) -> AnyView {
    let game = LocalGame::open(link);
    let LocalGame {
        saved,
        animator,
        hinting,
        ..
    } = game;
    if let Some(level) = saved.read().level {
        computer::prepare(level == Level::Master);
    }
    let turn = memo(move || game.turn());
    let awaits_computer = move || turn.get() == Turn::Theirs && !animator.busy.get();
    let on_key = Callback::new(move |key| {
        match key {
            Shortcut::Undo => game.undo(),
            Shortcut::Hint => game.hint(),
            _ => return false,
        }
        true
    });
    let wins = text(move || {
        let saved = saved.read();
        let wins = saved.running_score(animator.result().is_some());
        wins.map(|wins| play::wins(&saved.seating(), wins))
            .unwrap_or_default()
    });
    let is_for_two = saved.read().level.is_none();
    view! {
        <Table
            title=lists::opponent(&saved.read())
            note=wins
            animator
            turn
            on_sow=Callback::new(move |pit| game.sow(Controller::Local, pit))
            thinking=flag(move || hinting.read().is_some() || awaits_computer())
            celebrating=flag(move || animator.is_won() && saved.read().game.ply() > 0)
            on_key
            overlay=result_card(animator, move || rematch(game))
            far_buttons=is_for_two.then(|| ViewFn::from(move || undo(game)))
        >
            {buttons(game)}
        </Table>
    }
    .into_any()
}

fn buttons(game: LocalGame) -> AnyView {
    let is_over = flag(move || game.animator.result().is_some());
    let (setting_up, against_computer) = (RwSignal::new(false), game.saved.read().level.is_some());
    view! {
        {undo(game)}
        {when(move || !is_over.get(), move || hint(game))}
        {when(move || is_over.get(), move || review(game))}
        {replay_button(game.animator)}
        <Button label=t!(game_new) icon=Icon::New on_press=move || setting_up.set(true) />
        <SetUpDialog open=setting_up against_computer like=game.saved />
    }
    .into_any()
}

fn undo(game: LocalGame) -> AnyView {
    let enabled = flag(move || game.saved.read().session().undone().is_some());
    view! { <Button label=t!(game_undo) icon=Icon::Undo enabled on_press=move || game.undo() /> }
        .into_any()
}

fn hint(game: LocalGame) -> AnyView {
    let enabled = flag(move || game.turn() == Turn::Yours);
    view! { <Button label=t!(game_hint) icon=Icon::Hint enabled on_press=move || game.hint() /> }
        .into_any()
}

fn rematch(game: LocalGame) -> AnyView {
    let on_press = move || game.rematch();
    view! { <Button label=t!(button_rematch) icon=Icon::Rematch class="primary large" on_press /> }
        .into_any()
}

fn review(game: LocalGame) -> AnyView {
    let href = game.saved.get().review().href();
    view! { <Link label=t!(button_review) icon=Icon::Graph href /> }.into_any()
}
