//! The switch and the invitation.

use leptos::prelude::*;
use mancala_model::online::alerts::{Obstacle, Permission};
use mancala_model::saves::Alerts;
use mancala_model::words;
use mancala_protocol::Code;
use mancala_words::t;

use super::subscription::{self, change};
use crate::browser::{device, events, push, timer};
use crate::reactive::{flag, spawn, text, watch};
use crate::services::rooms::RoomList;
use crate::services::{App, saves};
use crate::ui::{Button, Settling, Toggle, when};

const THANKS_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The relay has not yet said whether it sends alerts.
    Checking,
    Ready,
    /// On or off.
    Turning(bool),
    /// The same, once the relay has agreed, and until the room shows it.
    Turned(bool),
}

#[derive(Clone, Copy)]
struct Control {
    code: StoredValue<Code>,
    list: RoomList,
    stage: RwSignal<Stage>,
    obstacle: RwSignal<Option<Obstacle>>,
}

impl Control {
    fn new(code: Code) -> Self {
        let control = Self {
            code: StoredValue::new(code),
            list: App::get().rooms,
            stage: RwSignal::new(Stage::Checking),
            obstacle: RwSignal::new(None),
        };
        // The player may come back from the browser's settings, or from a tunnel.
        let woke = events::wakings();
        watch(move || {
            woke.track();
            spawn(control.check());
        });
        control
    }

    async fn check(self) {
        let at_relay = subscription::relay_key().await.err();
        let in_browser = Obstacle::in_browser(device::platform(), push::permission());
        if let Stage::Checking | Stage::Ready = self.stage.get_untracked() {
            self.obstacle
                .set(at_relay.filter(Obstacle::is_lasting).or(in_browser));
            self.stage.set(Stage::Ready);
        }
    }

    fn is_possible(self) -> bool {
        !self
            .obstacle
            .read()
            .as_ref()
            .is_some_and(Obstacle::is_lasting)
    }

    fn trouble(self) -> Option<String> {
        self.obstacle.read().as_ref().map(words::alerts::obstacle)
    }

    /// Call it straight from the tap. It goes on if the view is closed meanwhile.
    fn turn(self, on: bool) {
        let (code, permission) = (self.code.get_value(), on.then(push::ask_permission));
        self.stage.set(Stage::Turning(on));
        self.obstacle.set(None);
        wasm_bindgen_futures::spawn_local(async move {
            let turned = match permission {
                None => subscription::turn_off(self.list, &code).await,
                Some(permission) => match permission.await {
                    Permission::Granted => subscription::turn_on(self.list, &code).await,
                    Permission::Denied => Err(Obstacle::Denied),
                    Permission::Unasked => Err(Obstacle::Unanswered),
                },
            };
            self.stage.try_set(match turned {
                Ok(()) => Stage::Turned(on),
                Err(_) => Stage::Ready,
            });
            self.obstacle.try_set(turned.err());
        });
    }
}

pub fn switch(code: Code, is_on: Memo<bool>) -> AnyView {
    let control = Control::new(code);
    let stage = control.stage;
    watch(move || {
        if stage.get() == Stage::Turned(is_on.get()) {
            stage.set(Stage::Ready);
        }
    });
    let shown = flag(move || match stage.get() {
        Stage::Turning(on) | Stage::Turned(on) => on,
        _ => is_on.get(),
    });
    let toggle = move || {
        let on_flip = move || control.turn(!shown.get_untracked());
        view! { <Toggle label=t!(alerts_switch) is_on=shown on_flip /> }.into_any()
    };
    let is_busy = move || matches!(stage.get(), Stage::Checking | Stage::Turning(_));
    view! {
        <div class="alerts-switch">
            <fieldset prop:disabled=flag(is_busy)>
                {when(move || control.is_possible() || is_on.get(), toggle)}
            </fieldset>
            <p class="small" role="status" prop:textContent=text(move || control.trouble().unwrap_or_default()) />
        </div>
    }
    .into_any()
}

pub fn invitation(code: Code, is_on: Memo<bool>) -> AnyView {
    if is_on.get_untracked() || saves::load::<Alerts>().has_answered(&code) {
        return ().into_any();
    }
    let (control, is_open) = (Control::new(code), RwSignal::new(false));
    let has_checked = flag(move || control.stage.get() != Stage::Checking);
    watch(move || {
        // An iPhone's owner can do something about it. Anyone else finds the reason in the menu.
        let obstacle = control.obstacle.get_untracked();
        is_open.set(has_checked.get() && matches!(obstacle, None | Some(Obstacle::NeedsInstall)));
    });
    watch(move || match control.stage.get() {
        Stage::Turned(_) => timer::after(THANKS_MS, move || is_open.set(false)),
        Stage::Ready if is_on.get() => is_open.set(false),
        _ => {}
    });
    when(move || is_open.get(), move || offer(control, is_open))
}

fn offer(control: Control, is_open: RwSignal<bool>) -> AnyView {
    Settling::begin();
    let is_done = move || control.stage.get() == Stage::Turned(true);
    let words = text(move || match is_done() {
        true => t!(alerts_on),
        false => control.trouble().unwrap_or_else(|| t!(alerts_invitation)),
    });
    let yes = move || {
        let enabled = flag(move || control.stage.get() == Stage::Ready);
        let on_press = move || control.turn(true);
        view! { <Button label=t!(alerts_yes) class="primary" enabled on_press /> }.into_any()
    };
    let no = move || {
        let on_press = move || {
            change(&|alerts| alerts.answer(&control.code.read_value()));
            is_open.set(false);
        };
        view! { <Button label=t!(alerts_no) on_press /> }.into_any()
    };
    view! {
        <div class="alerts-invitation">
            <p role="status" prop:textContent=words />
            {when(move || !is_done() && control.is_possible(), yes)}
            {when(move || !is_done(), no)}
        </div>
    }
    .into_any()
}
