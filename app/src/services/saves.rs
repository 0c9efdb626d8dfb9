//! This device's saves. Whatever goes wrong with them, the player is told.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use mancala_model::saves::{Device, Kind, Problem, Save};
use mancala_model::words;

use super::notices;
use crate::browser::device;
use crate::browser::storage::{self, BrowserStorage};

thread_local! {
    static DEVICE: RefCell<Device<BrowserStorage>> =
        const { RefCell::new(Device::new(BrowserStorage)) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
    static CHANGES: [ArcRwSignal<bool>; Kind::ALL.len()] = Default::default();
}

/// Lets [`follow`] hear of what other tabs write.
pub fn hear_other_tabs() {
    for kind in Kind::ALL {
        storage::on_change(kind, move || announce(kind));
    }
}

pub fn read<R>(action: impl FnOnce(&mut Device<BrowserStorage>) -> R) -> R {
    let result = DEVICE.with_borrow_mut(action);
    report_problems();
    result
}

pub fn write<R>(action: impl FnOnce(&mut Device<BrowserStorage>) -> R) -> R {
    let result = read(action);
    after_writing();
    Kind::ALL.into_iter().for_each(announce);
    result
}

pub fn load<T: Save>() -> T {
    read(Device::load)
}

pub fn update<T: Save, R>(change: impl FnOnce(&mut T) -> R) -> R {
    let result = read(|device| device.update(change));
    after_writing();
    announce(T::KIND);
    result
}

/// Loads a save, and subscribes to its changes in this tab and in others.
pub fn follow<T: Save>() -> T {
    track(T::KIND);
    load()
}

pub fn track(kind: Kind) {
    CHANGES.with(|changes| changes[kind as usize].track());
}

fn announce(kind: Kind) {
    CHANGES.with(|changes| changes[kind as usize].set(true));
}

fn report_problems() {
    for problem in DEVICE.with_borrow_mut(Device::take_problems) {
        notices::show(words::saves::problem(problem));
    }
}

fn after_writing() {
    if DEVICE.with_borrow(Device::is_durable) {
        notices::withdraw(&words::saves::problem(Problem::Full));
    }
    let has_history = || DEVICE.with_borrow(|device| device.has(Kind::History));
    if !ASKED_TO_PERSIST.get() && device::platform().should_ask_to_persist(has_history) {
        ASKED_TO_PERSIST.set(true);
        storage::ask_to_persist();
    }
}
