//! The one guard against presses that were never aimed at what they would land on.

use std::cell::RefCell;

use leptos::prelude::window;
use mancala_model::input::{Pointer, Press};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{clock, dom, events};

const CONTROL: &str = "a, button, label, summary";

#[derive(Default)]
struct Guard {
    /// The last press that was let through, and the control that got it.
    last: Option<(Press, Element)>,
    /// Not every browser says this on the click itself.
    by_mouse: bool,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

pub fn guard() {
    let hear = |event, handler: fn(&mut Guard, &Event) -> Option<()>| {
        events::capture(&window(), event, move |event| {
            GUARD.with_borrow_mut(|guard| handler(guard, event));
        });
    };
    hear("pointerdown", Guard::pointer_down);
    hear("keydown", Guard::key_down);
    hear("beforeinput", Guard::text_entered);
    hear("click", Guard::click);
}

impl Guard {
    fn pointer_down(&mut self, event: &Event) -> Option<()> {
        self.by_mouse = event.dyn_ref::<PointerEvent>()?.pointer_type() == "mouse";
        None
    }

    fn key_down(&mut self, event: &Event) -> Option<()> {
        // Autofill sends key events that have no key.
        let event = event.dyn_ref::<KeyboardEvent>()?;
        match event.key().as_str() {
            // Held down, it would press each control that the focus came to.
            "Enter" if event.repeat() => event.prevent_default(),
            "Enter" | " " => {}
            _ => self.last = None,
        }
        None
    }

    /// Pasted and dictated text comes with no key.
    fn text_entered(&mut self, _: &Event) -> Option<()> {
        self.last = None;
        None
    }

    fn click(&mut self, event: &Event) -> Option<()> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let control = target.closest(CONTROL).ok()?.unwrap_or(target);
        let press = self.press(event.dyn_ref()?);
        let repeats = |(first, pressed): &(Press, Element)| {
            *pressed != control && press.repeats(*first, is_out_of_reach(pressed))
        };
        if self.last.as_ref().is_some_and(repeats) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            self.last = Some((press, control));
        }
        None
    }

    fn press(&self, event: &MouseEvent) -> Press {
        let pointer = Pointer {
            x: event.client_x(),
            y: event.client_y(),
            is_mouse: self.by_mouse,
            clicks: event.detail(),
        };
        Press {
            at_ms: clock::now_ms(),
            pointer: (pointer.clicks > 0).then_some(pointer),
        }
    }
}

fn is_out_of_reach(control: &Element) -> bool {
    let dialog = dom::find("dialog[open] dialog[open]").or_else(|| dom::find("dialog[open]"));
    !control.is_connected() || dialog.is_some_and(|dialog| !dialog.contains(Some(control)))
}
