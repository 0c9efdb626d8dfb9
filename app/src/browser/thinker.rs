//! The page's end of the worker. It asks one thing at a time, and an asker that has gone away
//! gets no answer, so a move can never land in a later game.

use std::cell::RefCell;

use futures_channel::oneshot;
use gloo_events::EventListener;
use gloo_net::http::Request as Fetch;
use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use mancala_model::thinking::{Reply, Request};
use mancala_model::words::notices;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::dom;
use crate::shell::{notify, withdraw};

/// In seconds: for the worker to load, and for a search that nobody wants any more to end.
const LOAD_PATIENCE: u32 = 30;

const ABANDONED_PATIENCE: u32 = 2;
const RETRY_MS: u32 = 3000;

struct Job {
    request: Request,
    /// `None` if nobody needs the reply.
    asker: Option<oneshot::Sender<Reply>>,
}

impl Job {
    fn is_abandoned(&self) -> bool {
        self.asker
            .as_ref()
            .is_some_and(oneshot::Sender::is_canceled)
    }
}

enum Doing {
    Loading,
    Nothing,
    Job(Job),
}

#[derive(PartialEq, Eq)]
enum Book {
    Missing,
    /// For this many seconds so far.
    Coming(u32),
    /// Sent to the worker, or not to be had.
    Settled,
}

struct Thinker {
    worker: Worker,
    doing: Doing,
    book: Book,
    /// Since `doing` last changed.
    seconds: u32,
    _listeners: [EventListener; 2],
    _clock: Interval,
}

thread_local! {
    static THINKER: RefCell<Option<Thinker>> = const { RefCell::new(None) };
    static QUEUE: RefCell<Vec<Job>> = const { RefCell::new(Vec::new()) };
}

/// Waits for the reply, through any number of failures of the worker. Drop it to cancel.
pub async fn ask(request: Request) -> Reply {
    loop {
        let (asker, reply) = oneshot::channel();
        enqueue(Job {
            request: request.clone(),
            asker: Some(asker),
        });
        if let Ok(reply) = reply.await {
            return reply;
        }
        notify(notices::COMPUTER_MISSING);
        TimeoutFuture::new(RETRY_MS).await;
    }
}

/// Loads the worker ahead of need, and with `solver` its tables and the book too.
pub fn prepare(solver: bool) {
    if solver {
        enqueue(Job {
            request: Request::WarmUp,
            asker: None,
        });
    }
    start();
}

fn enqueue(job: Job) {
    QUEUE.with_borrow_mut(|queue| queue.push(job));
    start();
    with(|_| {});
}

fn start() {
    if THINKER.with_borrow(Option::is_some) {
        return;
    }
    let Ok(worker) = Worker::new(&dom::meta("worker")) else {
        return fail();
    };
    let _listeners = [
        dom::listener(
            &worker,
            "message",
            Box::new(|event| with(|thinker| thinker.hear(event.unchecked_ref()))),
        ),
        dom::listener(&worker, "error", Box::new(|_| fail())),
    ];
    let _clock = Interval::new(1000, tick);
    THINKER.set(Some(Thinker {
        worker,
        doing: Doing::Loading,
        book: Book::Missing,
        seconds: 0,
        _listeners,
        _clock,
    }));
}

/// Changes the thinker, and then gives it work if it can take any.
fn with(change: impl FnOnce(&mut Thinker)) {
    THINKER.with_borrow_mut(|thinker| {
        if let Some(thinker) = thinker {
            change(thinker);
            QUEUE.with_borrow_mut(|queue| thinker.take_from(queue));
        }
    });
}

/// Every asker learns of it, and tries again.
fn fail() {
    THINKER.take();
    QUEUE.take();
}

fn tick() {
    let (mut never_loaded, mut abandoned) = (false, false);
    with(|thinker| {
        thinker.seconds += 1;
        if let Book::Coming(seconds) = &mut thinker.book {
            *seconds += 1;
        }
        match &thinker.doing {
            Doing::Loading => never_loaded = thinker.seconds > LOAD_PATIENCE,
            Doing::Job(job) => {
                abandoned = job.is_abandoned() && thinker.seconds > ABANDONED_PATIENCE
            }

            Doing::Nothing => {}
        }
    });
    if never_loaded {
        fail();
    } else if abandoned {
        THINKER.take();
        start();
    }
}

async fn fetch_book() {
    let bytes = async {
        let response = Fetch::get(&dom::meta("book")).send().await.ok()?;
        response.binary().await.ok().filter(|_| response.ok())
    };
    if let Some(bytes) = bytes.await {
        QUEUE.with_borrow_mut(|queue| {
            queue.insert(
                0,
                Job {
                    request: Request::OpenBook(bytes),
                    asker: None,
                },
            )
        });
    }
    with(|thinker| thinker.book = Book::Settled);
}

impl Thinker {
    fn hear(&mut self, event: &MessageEvent) {
        withdraw(notices::COMPUTER_MISSING);
        let reply = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec());
        if let (
            Doing::Job(Job {
                asker: Some(asker), ..
            }),
            Ok(reply),
        ) = (std::mem::replace(&mut self.doing, Doing::Nothing), reply)
        {
            _ = asker.send(reply);
        }
    }

    fn take_from(&mut self, queue: &mut Vec<Job>) {
        queue.retain(|job| !job.is_abandoned());
        if self.book == Book::Missing
            && queue
                .iter()
                .any(|job| job.request.patience_for_book().is_some())
        {
            self.book = Book::Coming(0);
            wasm_bindgen_futures::spawn_local(fetch_book());
        }
        let can_start = |job: &Job| match self.book {
            Book::Coming(waited) => job.request.patience_for_book() <= Some(waited),
            _ => true,
        };
        if let (Doing::Nothing, Some(index)) = (&self.doing, queue.iter().position(can_start)) {
            let job = queue.remove(index);
            let bytes = postcard::to_allocvec(&job.request).unwrap_or_default();
            _ = self.worker.post_message(&Uint8Array::from(&bytes[..]));
            (self.doing, self.seconds) = (Doing::Job(job), 0);
        }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
