//! This device's saves. Whatever goes wrong with them, the player is told.

use std::cell::{Cell, RefCell};

use mancala_model::saves::{Device, Kind, Problem, Save};
use mancala_model::words;

use super::notices;
use crate::browser::device;
use crate::browser::storage::{self, BrowserStorage};

thread_local! {
    static DEVICE: RefCell<Device<BrowserStorage>> =
        const { RefCell::new(Device::new(BrowserStorage)) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

pub fn read<R>(action: impl FnOnce(&mut Device<BrowserStorage>) -> R) -> R {
    let result = DEVICE.with_borrow_mut(action);
    report_problems();
    result
}

pub fn write<R>(action: impl FnOnce(&mut Device<BrowserStorage>) -> R) -> R {
    let result = read(action);
    after_writing();
    result
}

pub fn load<T: Save>() -> T {
    read(Device::load)
}

pub fn update<T: Save, R>(change: impl FnOnce(&mut T) -> R) -> R {
    write(|device| device.update(change))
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
