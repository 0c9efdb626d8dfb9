//! A game on this device, against the computer or a friend.

mod game;

use game::LocalGame;
use leptos::prelude::*;
use mancala_engine::Level;
use mancala_model::input::{Shortcut, Turn};
use mancala_model::route::LocalLink;
use mancala_model::session::Controller;
use mancala_model::words::lists;
use mancala_words::t;

use crate::reactive::{flag, memo};
use crate::services::{App, computer};
use crate::table::{SetUpDialog, Table};
use crate::ui::{Button, Icon, Link, when};

pub fn local(link: &LocalLink) -> AnyView {
    let game = LocalGame::open(link);
    let LocalGame {
        saved,
        animator,
        hinting,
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
    view! {
        <Table
            title=lists::opponent(&saved.read())
            animator
            turn
            on_sow=Callback::new(move |pit| game.sow(Controller::Local, pit))
            thinking=flag(move || hinting.read().is_some() || awaits_computer())
            celebrating=flag(move || animator.is_won() && saved.read().game.ply() > 0)
            on_key
        >
            {buttons(game)}
        </Table>
    }
    .into_any()
}

fn buttons(game: LocalGame) -> AnyView {
    let is_over = flag(move || game.animator.result().is_some());
    let can_undo = flag(move || game.saved.read().session().undone().is_some());
    let setting_up = RwSignal::new(false);
    view! {
        <Button label=t!(game_undo) icon=Icon::Undo enabled=can_undo on_press=move || game.undo() />
        {when(move || !is_over.get(), move || hint(game))}
        {when(move || is_over.get(), move || afterwards(game))}
        <Button label=t!(game_new) icon=Icon::New on_press=move || setting_up.set(true) />
        <SetUpDialog open=setting_up against_computer=game.saved.read().level.is_some() />
    }
    .into_any()
}

fn hint(game: LocalGame) -> AnyView {
    let enabled = flag(move || game.turn() == Turn::Yours);
    view! { <Button label=t!(game_hint) icon=Icon::Hint enabled on_press=move || game.hint() /> }
        .into_any()
}

fn afterwards(LocalGame { saved, .. }: LocalGame) -> AnyView {
    let navigation = App::get().navigation;
    let rematch = move || navigation.go(&saved.get().rematch().href());
    view! {
        <Button label=t!(button_rematch) icon=Icon::Rematch class="primary" on_press=rematch />
        <Link label=t!(button_review) icon=Icon::Graph href=saved.get().review().href() />
    }
    .into_any()
}
