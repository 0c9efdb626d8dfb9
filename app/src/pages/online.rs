//! Make a room, or find one by its code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use mancala_model::words::{notices, online};
use mancala_protocol::{Code, RefusalCode};

use super::room::remember_maker;
use crate::browser::{dom, relay};
use crate::shell::App;
use crate::table::SeedsChoice;
use crate::ui::{Button, NameField, Page, aria, flag, when};

pub fn online() -> AnyView {
    let connected = App::get().online;
    let offline = || {
        view! {
            <p class="card warning" role="alert">
                {notices::NEEDS_CONNECTION}
            </p>
        }
        .into_any()
    };
    view! {
        <Page title="Play Online" class="narrow">
            {when(move || !connected.get(), offline)}
            {make()}
            {join()}
        </Page>
    }
    .into_any()
}

fn make() -> AnyView {
    let App {
        prefs, navigation, ..
    } = App::get();
    let (making, problem) = (RwSignal::new(false), RwSignal::new(String::new()));
    let make = move || {
        making.set(true);
        problem.set(String::new());
        dom::spawn(async move {
            let made = relay::make_room(prefs.now().seeds, prefs.now().shared_name()).await;
            making.set(false);
            match made {
                Ok(code) => {
                    remember_maker(&code);
                    navigation.go(&format!("room/{code}"));
                }
                Err(refusal) => problem.set(refusal.message),
            }
        });
    };
    view! {
        <section class="card">
            <h2>"Invite a friend"</h2>
            <NameField />
            <SeedsChoice />
            <Button
                label="Make a room"
                class="primary large"
                enabled=flag(move || !making.get())
                on_press=make
            />
            {problem_line(problem)}
        </section>
    }
    .into_any()
}

fn join() -> AnyView {
    let navigation = App::get().navigation;
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        let code = match Code::from_typed(&typed.get()) {
            Ok(code) => code,
            Err(why) => return problem.set(format!("That is not a code: {why}.")),
        };
        problem.set(String::new());
        dom::spawn(async move {
            match relay::look_at(&code).await {
                Ok(_) => navigation.go(&format!("room/{code}")),
                Err(refusal) if refusal.code == RefusalCode::NoSuchRoom => {
                    problem.set(online::no_such_room(&code))
                }
                Err(refusal) => problem.set(refusal.message),
            }
        });
    };
    view! {
        <form class="card" on:submit=join>
            <h2>"Have a code?"</h2>
            <div class="join">
                <label class="field">
                    <span>"Room code"</span>
                    <input
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid=move || aria(!problem.read().is_empty())
                        on:input=move |event| typed.set(event_target_value(&event))
                    />
                </label>
                <button class="button primary large">"Join"</button>
            </div>
            {problem_line(problem)}
        </form>
    }
    .into_any()
}

fn problem_line(problem: RwSignal<String>) -> AnyView {
    let line = move || {
        view! {
            <p class="problem" role="alert">
                {move || problem.get()}
            </p>
        }
        .into_any()
    };
    when(move || !problem.read().is_empty(), line)
}
