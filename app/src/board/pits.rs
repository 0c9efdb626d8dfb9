//! The buttons that lie over the pits: pointer, keyboard and screen reader all use the same ones.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use mancala_engine::{Hollow, Pit, Side};
use mancala_model::gesture::{Gesture, HOLD_MS, Tap};
use mancala_model::keys::Key;
use mancala_model::seating::Seating;
use mancala_model::words::play;

use super::BoardState;
use crate::browser::dom::{self, Timer};
use crate::shell::App;
use crate::ui::{Action, aria, flag, text};

#[derive(Clone, Copy)]
struct Controls {
    state: BoardState,
    playable: Memo<bool>,
    /// The pit under the mouse, a held finger or the keyboard's focus.
    considered: RwSignal<Option<Hollow>>,
    gesture: StoredValue<Gesture>,
    hold: Timer,
    on_sow: Callback<Pit>,
    on_skip: StoredValue<Action>,
}

#[component]
pub fn Pits(
    state: BoardState,
    playable: Memo<bool>,
    on_sow: Callback<Pit>,
    #[prop(into)] on_skip: Action,
) -> impl IntoView {
    let prefs = App::get().prefs;
    let controls = Controls {
        state,
        playable,
        considered: RwSignal::new(None),
        gesture: StoredValue::default(),
        hold: Timer::new(),
        on_sow,
        on_skip: StoredValue::new(on_skip),
    };
    dom::watch(move || {
        let sowing = match controls.considered.get() {
            Some(Hollow::Pit(side, pit)) if prefs.get().preview && controls.can_sow(side, pit) => {
                state.position.get().sow(pit).ok()
            }
            _ => None,
        };
        if sowing != state.preview.get_untracked() {
            state.preview.set(sowing);
        }
    });
    let top_has_sown = flag(move || {
        state
            .scene
            .read()
            .from
            .is_some_and(|pit| pit.owner() != state.seating.read().bottom)
    });
    dom::watch(move || {
        if top_has_sown.get() && !playable.get() {
            controls.gesture.write_value().turn_passed();
        }
    });

    let south_below = flag(move || state.seating.read().bottom == Side::South);
    let rows = move || {
        south_below.track();
        dom::keep_focus();
        let seating = state.seating.get_untracked();
        let row = |side| controls.row(&seating, side);
        view! {
            {row(seating.bottom)}
            {row(seating.bottom.rival())}
        }
        .into_any()
    };
    view! {
        <div
            class="pits"
            role="group"
            aria-label="Board"
            on:click=move |_| controls.on_skip.get_value().run()
        >
            {rows}
        </div>
    }
}

impl Controls {
    fn can_sow(self, side: Side, pit: Pit) -> bool {
        let position = self.state.position.get();
        self.playable.get()
            && position.to_move() == Some(side)
            && position.legal_pits().any(|legal| legal == pit)
    }

    /// A hollow's name follows the settled position, so that a focused pit does not chatter.
    fn name(self, hollow: Hollow) -> impl Fn() -> String + Send {
        let Self { state, .. } = self;
        let name = text(move || {
            play::hollow(
                &state.seating.read(),
                hollow,
                state.position.get().seeds(hollow),
            )
        });
        move || name.get()
    }

    fn row(self, seating: &Seating, side: Side) -> AnyView {
        let store = Hollow::Store(side);
        let pits = Pit::ALL
            .into_iter()
            .map(|number| self.button(side, seating.on_screen(side, number), number));
        view! {
            {pits.collect_view()}
            <div
                class="store"
                role="img"
                aria-label=self.name(store)
                prop:style=self.state.place(move |layout| layout.target(store))
            />
        }
        .into_any()
    }

    fn button(self, side: Side, pit: Pit, number: Pit) -> AnyView {
        let (hollow, prefs) = (Hollow::Pit(side, pit), App::get().prefs);
        let open = flag(move || self.can_sow(side, pit));
        let consider = move || self.considered.set(Some(hollow));
        let leave = move || {
            if self.considered.try_get_untracked().flatten() == Some(hollow) {
                self.hold.clear();
                self.considered.set(None);
            }
        };
        let press = move |_| {
            self.gesture.write_value().press(open.get_untracked());
            if prefs.now().preview {
                self.hold.set(HOLD_MS, move || {
                    self.gesture.write_value().hold();
                    consider();
                });
            }
        };
        let click = move |event: MouseEvent| {
            self.hold.clear();
            let tap = self
                .gesture
                .write_value()
                .tap(hollow, event.detail(), dom::now_ms());
            match tap {
                Tap::Sow if open.get_untracked() => self.on_sow.run(pit),
                Tap::Ignore => {}
                // The tap goes on to the board, which skips.
                Tap::Sow | Tap::Skip => return,
            }
            event.stop_propagation();
        };
        let description = move || {
            let sowing = self.state.scene.read_untracked().position.sow(pit).ok();
            sowing
                .filter(|_| open.get() && prefs.get().preview)
                .as_ref()
                .and_then(play::promise)
        };
        let class = if number == pit { "pit" } else { "pit top" };
        view! {
            <button
                type="button"
                class=class
                data-pit=pit_id(side, pit)
                aria-label=self.name(hollow)
                aria-description=description
                aria-disabled=move || aria(!open.get())
                prop:style=self.state.place(move |layout| layout.target(hollow))
                on:pointerdown=press
                on:pointerenter=move |event: PointerEvent| {
                    if event.pointer_type() == "mouse" {
                        consider()
                    }
                }
                on:pointerleave=move |_| {
                    self.hold.clear();
                    leave();
                }
                on:focus=move |_| {
                    if dom::find(".pit:focus-visible").is_some() {
                        consider()
                    }
                }
                on:blur=move |_| leave()
                on:click=click
                on:contextmenu=|event: MouseEvent| event.prevent_default()
                on:keydown=|event: KeyboardEvent| {
                    if event.repeat() && event.key() == "Enter" {
                        event.prevent_default()
                    }
                }
            >
                <span
                    class="ring"
                    prop:style=self.state.place(move |layout| layout.hollow_in_target(hollow))
                />
                <kbd aria-hidden="true" data-key=number.to_string() />
            </button>
        }
        .into_any()
    }
}

fn pit_id(side: Side, pit: Pit) -> String {
    format!("{}{pit}", &side.as_str()[..1])
}

/// Moves the focus among the pits as an arrow key asks, if it is on one.
pub fn move_focus(seating: &Seating, key: Key) -> bool {
    let focused = document()
        .active_element()
        .and_then(|element| element.get_attribute("data-pit"));
    let Some(Hollow::Pit(side, pit)) = Hollow::all().find(
        |&hollow| matches!(hollow, Hollow::Pit(side, pit) if focused == Some(pit_id(side, pit))),
    ) else {
        return false;
    };
    let (side, pit) = seating.neighbour(side, pit, key);
    dom::focus(&format!("[data-pit={}]", pit_id(side, pit)))
}
