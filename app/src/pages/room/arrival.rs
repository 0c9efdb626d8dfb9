//! The new device's end of a hand-over.

use leptos::prelude::*;
use mancala_model::saves::Rooms;
use mancala_model::words::online;
use mancala_protocol::{Code, Detail, SeatRequest, SeatsQuery};
use mancala_words::t;

use crate::browser::fragment;
use crate::browser::relay::{self, Failure};
use crate::pages::asking::{problem_line, waiting};
use crate::reactive::{flag, memo, spawn};
use crate::services::{saves, tokens};
use crate::ui::{Button, Icon, Link, Loaded, Page, from_part, when};

/// Brings here the seat that `pass` is for.
pub async fn take_seat(code: &Code, pass: &str) -> Result<(), Failure> {
    let request = SeatRequest::new(tokens::for_device(), pass);
    let Err(failure) = relay::take_seat(code, &request).await else {
        return Ok(());
    };
    // A pass that has been used is no loss to the device that used it.
    if failure
        .as_ref()
        .is_some_and(|it| it.detail == Detail::WrongPass)
    {
        let seats = relay::seats(&SeatsQuery::new(request.token, vec![code.clone()])).await;
        if seats.is_some_and(|seats| !seats.rooms.is_empty()) {
            return Ok(());
        }
    }
    Err(failure)
}

/// `pass` is cleared once the room may be entered.
pub fn arrival(code: Code, pass: RwSignal<Option<String>>) -> AnyView {
    view! {
        <Page title=t!(hand_over_arrive) class="narrow dead-end">
            {from_part(arrival_part(code, pass))}
        </Page>
    }
    .into_any()
}

#[cfg_attr(parts, wasm_split_helpers::wasm_split(room_dialogs, fallible))]
fn arrival_part(code: Code, pass: RwSignal<Option<String>>) -> Loaded {
    Ok(offer(code, pass))
}

/// It waits for a press, or a chat's preview of the link could carry the seat off.
fn offer(code: Code, pass: RwSignal<Option<String>>) -> AnyView {
    let why = t!(hand_over_arrive_why, code: code.grouped());
    let is_known = saves::load::<Rooms>()
        .known(&code)
        .is_some_and(|room| !room.elsewhere);
    let (taking, problem) = (RwSignal::new(false), RwSignal::new(None));
    let enter = move || {
        fragment::forget();
        pass.set(None);
    };
    let take = move || {
        let (code, digits) = (code.clone(), pass.get_untracked().unwrap_or_default());
        taking.set(true);
        problem.set(None);
        spawn(async move {
            let taken = take_seat(&code, &digits).await;
            taking.set(false);
            match taken {
                Ok(()) => enter(),
                Err(why) => problem.set(Some(online::entry_failure(&code, why.as_ref()))),
            }
        });
    };
    if is_known {
        take();
    }
    let other_way = move || match is_known {
        true => view! { <Button label=t!(hand_over_open_room) on_press=enter /> }.into_any(),
        false => view! { <Link label=t!(type_a_code) href="online" /> }.into_any(),
    };
    let (label, enabled) = (t!(hand_over_take), flag(move || !taking.get()));
    view! {
        <div class="card">
            {Icon::Devices.view()}
            {when(move || problem.read().is_none(), move || view! { <p>{why.clone()}</p> }.into_any())}
            {problem_line(memo(move || problem.get()))}
            <Button label class="primary large" enabled on_press=take />
            {when(move || taking.get(), || waiting(t!(hand_over_taking)))}
            {when(move || problem.read().is_some(), other_way)}
        </div>
    }
    .into_any()
}
