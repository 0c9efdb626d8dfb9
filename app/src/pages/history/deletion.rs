//! The way out of full storage.

use leptos::prelude::*;
use mancala_model::saves::{Games, History, SavedGame};
use mancala_words::t;

use crate::reactive::text;
use crate::services::saves;
use crate::ui::{Button, Confirm, Handler, when};

pub fn delete(doomed: &[SavedGame], changed: RwSignal<bool>) {
    saves::update(|history: &mut History| history.delete(doomed));
    saves::update(|games: &mut Games| games.forget_finished(doomed));
    changed.set(true);
}

pub fn confirm(
    question: String,
    warning: Memo<String>,
    open: RwSignal<bool>,
    on_yes: Handler,
) -> AnyView {
    let (no, yes) = (t!(button_cancel), t!(delete_yes));
    view! { <Confirm question warning open no yes on_yes /> }.into_any()
}

/// Ways to delete many games at once.
pub fn in_bulk(history: Memo<History>, changed: RwSignal<bool>) -> AnyView {
    let many = move |label, pick: fn(&History) -> &[SavedGame]| {
        let warning = text(move || t!(delete_many_warning, games: pick(&history.read()).len()));
        let delete = move || delete(pick(&history.get_untracked()), changed);
        button(label, t!(delete_many_question), warning, delete.into())
    };
    let older = move || many(t!(delete_older), History::older_half);
    view! {
        <div class="card">
            <p class="small">{t!(delete_about)}</p>
            <div class="row">
                {when(move || history.read().games().len() > 1, older)}
                {many(t!(delete_all), History::games)}
            </div>
        </div>
    }
    .into_any()
}

/// Offered only while something that could not be read is kept aside.
pub fn unreadable(changed: RwSignal<bool>) -> AnyView {
    when(
        move || changed.get() && saves::read(|device| device.has_damaged()),
        move || damaged(changed),
    )
}

fn damaged(changed: RwSignal<bool>) -> AnyView {
    let warning = text(|| t!(delete_unreadable_warning));
    let delete = move || {
        saves::write(|device| device.delete_damaged());
        changed.set(true);
    };
    button(
        t!(delete_unreadable),
        t!(delete_unreadable_question),
        warning,
        delete.into(),
    )
}

fn button(label: String, question: String, warning: Memo<String>, on_yes: Handler) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        <Button label on_press=move || open.set(true) />
        {confirm(question, warning, open, on_yes)}
    }
    .into_any()
}
