//! What shows outside the page that a rival is waiting: the title, the badge and notifications.

use leptos::prelude::*;
use mancala_model::online::Reach;
use mancala_model::route::Route;
use mancala_model::words::lists;
use mancala_protocol::Code;

use crate::browser::{badge, service_worker, title};
use crate::reactive::{memo, watch};
use crate::services::App;

pub fn start(app: App, woke: RwSignal<bool>) {
    let rooms = app.rooms;
    let waiting = memo(move || {
        let mut waiting = rooms.listed();
        waiting.retain(|listed| listed.waits);
        waiting
    });
    let reach = memo(move || rooms.reach());
    watch(move || {
        // A room's page has its own title for its own turn.
        let (mut waiting, open) = (waiting.get(), rooms.open.get());
        waiting.retain(|listed| Some(&listed.room.code) != open.as_ref());
        title::surround(Box::new(move |page| lists::tab_title(page, &waiting)));
    });
    watch(move || {
        // Otherwise the service worker, which has heard the alerts, knows better.
        if let Reach::Live | Reach::Idle = reach.get() {
            let (waiting, mut message) = (waiting.read(), String::from("waiting"));
            for listed in waiting.iter() {
                message += &format!(" {}", listed.room.code);
            }
            badge::set(waiting.len() as u32);
            service_worker::tell(message);
        }
    });
    watch(move || {
        woke.track();
        let (route, is_looking) = (app.navigation.route(), !document().hidden());
        let place = match &route {
            Route::Room(code) => code.as_str(),
            Route::Home => "home",
            _ => "other",
        };
        service_worker::tell(format!("showing {place}"));
        if is_looking && matches!(route, Route::Room(_)) {
            service_worker::tell(format!("looking {place}"));
        }
    });
    service_worker::listen(move |message| {
        let code = message.strip_prefix("open ");
        let code = code.and_then(|code| code.parse::<Code>().ok());
        if let Some(code) = code.filter(|code| rooms.open.read_untracked().as_ref() != Some(code)) {
            app.navigation.go(&format!("room/{code}"));
        }
    });
}
