//! The way out of full storage.

use leptos::prelude::*;
use mancala_model::saves::{Games, History, SavedGame};
use mancala_words::t;

use crate::reactive::{flag, text};
use crate::services::saves;
use crate::ui::{Button, Confirm, Handler, when};

pub fn delete(doomed: &[SavedGame]) {
    saves::update(|history: &mut History| history.delete(doomed));
    saves::update(|games: &mut Games| games.forget_finished(doomed));
}

pub fn confirm(
    question: String,
    warning: Memo<String>,
    open: RwSignal<bool>,
    on_yes: Handler,
) -> AnyView {
    view! { <Confirm question warning open no=t!(button_cancel) yes=t!(delete_yes) on_yes /> }
        .into_any()
}

pub fn make_space(history: Memo<History>) -> AnyView {
    let games = move || history.read().games().len();
    let has_unreadable = flag(|| {
        saves::track();
        saves::read(|device| device.has_unreadable())
    });
    let card = move || {
        view! {
            <section class="card">
                <h2>{t!(delete_title)}</h2>
                <p class="small">{t!(delete_about)}</p>
                <div class="row">
                    {when(move || games() > 1, move || many(t!(delete_older), history, History::older_half))}
                    {when(move || games() > 0, move || many(t!(delete_all), history, History::games))}
                    {when(move || has_unreadable.get(), unreadable)}
                </div>
            </section>
        }
        .into_any()
    };
    when(move || games() > 0 || has_unreadable.get(), card)
}

fn many(label: String, history: Memo<History>, pick: fn(&History) -> &[SavedGame]) -> AnyView {
    let warning = text(move || t!(delete_many_warning, games: pick(&history.read()).len()));
    let delete = move || delete(pick(&history.get_untracked()));
    button(label, t!(delete_many_question), warning, delete.into())
}

fn unreadable() -> AnyView {
    let warning = text(|| t!(delete_unreadable_warning));
    let delete = || saves::write(|device| device.delete_unreadable());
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
