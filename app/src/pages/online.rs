//! Make a room, or find one by its code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use mancala_model::online::WrongCode;
use mancala_model::words::{links, online, sentences};
use mancala_protocol::{Code, NewRoom, RefusalCode};
use mancala_words::t;

use crate::browser::{clock, relay};
use crate::reactive::{flag, memo, spawn};
use crate::services::{App, tokens};
use crate::table::{name_field, seeds_choice};
use crate::ui::{Button, Icon, Page, aria, redraw};

pub fn online() -> AnyView {
    let step =
        |(icon, words): (Icon, String)| view! { <li>{icon.view()} <span>{words}</span></li> };
    let steps = [
        (Icon::New, t!(online_step_make)),
        (Icon::Share, t!(online_step_send)),
        (Icon::Friends, t!(online_step_play)),
    ];
    view! {
        <Page title=t!(home_online) class="online">
            <ol class="online-steps">{Vec::from(steps.map(step))}</ol>
            {make()}
            {join()}
        </Page>
    }
    .into_any()
}

fn make() -> AnyView {
    let App {
        prefs,
        navigation,
        online: connected,
        ..
    } = App::get();
    let (making, problem) = (RwSignal::new(false), RwSignal::new(None));
    let make = move || {
        making.set(true);
        problem.set(None);
        let room = NewRoom {
            token: tokens::for_device(),
            seeds: prefs.now().online_seeds,
            name: prefs.now().shared_name(),
        };
        spawn(async move {
            let made = relay::make_room(&room).await;
            making.set(false);
            match made {
                Ok(code) => {
                    tokens::note_made_here(&code);
                    navigation.go(&format!("room/{code}"));
                }
                Err(failure) => problem.set(Some(online::failure(failure.as_ref()))),
            }
        });
    };
    let enabled = flag(move || !making.get());
    let offline = move || (!connected.get()).then(|| t!(online_needs_connection));
    view! {
        <section class="card invite">
            <h2>{t!(online_invite)}</h2>
            {name_field()}
            {seeds_choice()}
            <Button label=t!(online_make) class="primary large" enabled on_press=make />
            {problem_line(memo(move || problem.get().or_else(offline)))}
        </section>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Search {
    app: App,
    problem: RwSignal<Option<String>>,
    /// The code that the relay is being asked about.
    asking: StoredValue<Option<Code>>,
    wrong: StoredValue<Option<WrongCode>>,
}

impl Search {
    fn submit(self, typed: &str) {
        let code = match Code::from_typed(typed) {
            Ok(code) => code,
            Err(why) => {
                return self.fail(sentences(&[t!(online_not_a_code), links::bad_code(why)]));
            }
        };
        let wrong = self.wrong.get_value();
        if wrong.is_some_and(|wrong| wrong.answers(&code, clock::now_ms())) {
            return self.fail(online::no_such_room(&code));
        }
        if self.asking.write_value().replace(code.clone()).as_ref() != Some(&code) {
            self.problem.set(None);
            spawn(self.look_up(code));
        }
    }

    async fn look_up(self, code: Code) {
        let found = relay::find_room(&code).await;
        self.asking.set_value(None);
        match found {
            Ok(()) => self.app.navigation.go(&format!("room/{code}")),
            Err(Some(refusal)) if refusal.code == RefusalCode::NoSuchRoom => {
                self.fail(online::no_such_room(&code));
                let at_ms = clock::now_ms();
                self.wrong.set_value(Some(WrongCode { code, at_ms }));
            }
            Err(failure) => self.fail(online::failure(failure.as_ref())),
        }
    }

    fn fail(self, why: String) {
        self.problem.set(Some(why));
    }
}

fn join() -> AnyView {
    let search = Search {
        app: App::get(),
        problem: RwSignal::new(None),
        asking: StoredValue::default(),
        wrong: StoredValue::default(),
    };
    let typed = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        search.submit(&typed.get_untracked());
    };
    view! {
        <form class="card" on:submit=submit>
            <h2>{t!(online_have_code)}</h2>
            <div class="join">
                <label class="field">
                    <span>{t!(online_code)}</span>
                    <input
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid=move || aria(search.problem.read().is_some())
                        on:input=move |event| typed.set(event_target_value(&event))
                    />
                </label>
                <button class="button large">{t!(online_join)}</button>
            </div>
            {problem_line(memo(move || search.problem.get()))}
        </form>
    }
    .into_any()
}

fn problem_line(problem: Memo<Option<String>>) -> AnyView {
    let line = |why| {
        view! {
            <p class="problem" role="alert">
                {why}
            </p>
        }
    };
    redraw(move || problem.get().map(line).into_any())
}
