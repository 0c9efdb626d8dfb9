//! The computer, which thinks in the worker.

use gloo_timers::future::TimeoutFuture;
use mancala_engine::{Assessment, Position};
use mancala_model::thinking::{Reply, Request};
use mancala_words::t;

use super::notices;
use crate::browser::worker;
pub use crate::browser::worker::prepare;

const RETRY_MS: u32 = 3000;

/// Waits for the reply, through any number of failures of the worker. Drop it to cancel.
pub async fn ask(request: Request) -> Reply {
    loop {
        if let Some(reply) = worker::ask(request.clone()).await {
            notices::withdraw(&t!(notice_computer_missing));
            return reply;
        }
        notices::show_on_this_page(t!(notice_computer_missing));
        TimeoutFuture::new(RETRY_MS).await;
    }
}

/// A position's value, with a line of best play.
pub async fn assess(position: Position) -> Option<Assessment> {
    match ask(Request::Line(position)).await {
        Reply::Line(found) => Some(found),
        _ => None,
    }
}
