//! A quiet line above the page, about a room that is not on show. Home's list says it all already.

use leptos::prelude::*;
use mancala_model::route::Route;
use mancala_model::saves::Outbox;
use mancala_model::words::{self, lists};
use mancala_protocol::Code;
use mancala_words::t;

use crate::browser::{focus, timer};
use crate::reactive::{flag, memo, watch};
use crate::services::{App, saves};
use crate::ui::{Button, Icon, Link, Settling, redraw};

/// What is sent within this time is not worth moving the page for.
const SLOW_MS: u32 = 1500;

pub fn reminders() -> AnyView {
    let App {
        navigation, rooms, ..
    } = App::get();
    let unsent = move || {
        let (outbox, open) = (saves::follow::<Outbox>(), rooms.open.get());
        let mut all = outbox.list().iter();
        let unsent = all.find(|it| Some(&it.code) != open.as_ref())?;
        let is_durable = saves::read(|device| device.is_durable());
        Some((
            unsent.code.clone(),
            words::outbox::waiting(unsent, is_durable),
        ))
    };
    let (has_unsent, is_slow) = (flag(move || unsent().is_some()), RwSignal::new(false));
    watch(move || {
        is_slow.set(false);
        if has_unsent.get() {
            timer::after(SLOW_MS, move || is_slow.set(true));
        }
    });
    let sequel = move || {
        let listed = rooms.listed();
        listed.iter().find_map(|it| {
            let words = lists::sequel(&it.room, it.status?.sequel()?);
            Some((it.room.code.clone(), words))
        })
    };
    let reminder = memo(move || match navigation.route() {
        Route::Home => None,
        _ if is_slow.get() => unsent(),
        Route::Review(_) => sequel(),
        _ => None,
    });
    redraw(move || {
        focus::keep();
        reminder.get().map_or(().into_any(), line)
    })
}

fn line((code, text): (Code, String)) -> AnyView {
    Settling::begin();
    let is_hidden = RwSignal::new(false);
    let (label, on_press) = (t!(notice_dismiss), move || is_hidden.set(true));
    view! {
        <div class="notice reminder" role="status" prop:hidden=flag(move || is_hidden.get())>
            <p>{text}</p>
            <Link label=t!(reminder_open) href=format!("room/{code}") />
            <Button label icon=Icon::Close class="icon-only" on_press />
        </div>
    }
    .into_any()
}
