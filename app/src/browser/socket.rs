//! One WebSocket, whose events are awaited. Dropping it hangs up.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Poll, Waker};

use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use mancala_protocol::ClientMessage;
use web_sys::{Event, WebSocket};

use super::events::listener;
use super::js;

pub enum Happening {
    Opened,
    Text(String),
    Closed,
    /// Nothing happened in time.
    Silence,
}

#[derive(Default)]
struct Inbox {
    happenings: RefCell<Vec<Happening>>,
    reader: Cell<Option<Waker>>,
}

pub struct Socket {
    socket: WebSocket,
    inbox: Rc<Inbox>,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(url: &str) -> Option<Self> {
        let (socket, inbox) = (WebSocket::new(url).ok()?, Rc::<Inbox>::default());
        let pass_on = |name, read: fn(&Event) -> Happening| {
            let inbox = inbox.clone();
            listener(&socket, name, move |event| {
                inbox.happenings.borrow_mut().insert(0, read(event));
                if let Some(reader) = inbox.reader.take() {
                    reader.wake();
                }
            })
        };
        let _listeners = [
            pass_on("open", |_| Happening::Opened),
            pass_on("message", |event| {
                let text = js::optional(event, "data").and_then(|data| data.as_string());
                Happening::Text(text.unwrap_or_default())
            }),
            pass_on("close", |_| Happening::Closed),
        ];
        Some(Self {
            socket,
            inbox,
            _listeners,
        })
    }

    pub fn send(&self, message: &ClientMessage) {
        if let Ok(text) = serde_json::to_string(message) {
            _ = self.socket.send_with_str(&text);
        }
    }

    pub async fn next(&self, timeout_ms: u32) -> Happening {
        let mut timeout = pin!(TimeoutFuture::new(timeout_ms));
        poll_fn(|context| {
            if let Some(happening) = self.inbox.happenings.borrow_mut().pop() {
                return Poll::Ready(happening);
            }
            self.inbox.reader.set(Some(context.waker().clone()));
            timeout.as_mut().poll(context).map(|()| Happening::Silence)
        })
        .await
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close_with_code(1000);
    }
}
