//! The tab's title: the page's own, with whatever is to be said around it.

use std::cell::RefCell;

use leptos::prelude::document;

type Frame = Box<dyn Fn(&str) -> String>;

thread_local! {
    static PAGE: RefCell<String> = const { RefCell::new(String::new()) };
    static FRAME: RefCell<Option<Frame>> = const { RefCell::new(None) };
}

pub fn set(page: String) {
    PAGE.set(page);
    show();
}

/// Has `frame` make the title out of this page's and each later one's.
pub fn surround(frame: Frame) {
    FRAME.set(Some(frame));
    show();
}

fn show() {
    let page = PAGE.with_borrow(Clone::clone);
    if !page.is_empty() {
        let framed = FRAME.with_borrow(|frame| frame.as_ref().map(|frame| frame(&page)));
        document().set_title(&framed.unwrap_or(page));
    }
}
