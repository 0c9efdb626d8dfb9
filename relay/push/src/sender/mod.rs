//! Posts messages on a thread of its own, so that no push service can delay the caller.

mod answer;
mod line;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use tokio::runtime;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until, timeout};

use self::answer::Answer;
use self::line::{Line, Place};
use crate::request::{Body, Message};
use crate::{Contact, Key, Origin, Services, Subscription};

/// What became of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The service took it.
    Delivered,
    /// The subscription has ended, and should be forgotten.
    Gone,
    /// The service turned it down, or redirected it, with this status.
    Refused(u16),
    /// The service stayed silent, broken or busy for as long as it was tried.
    Failed,
    /// A newer message on its topic took its place before it was posted.
    Replaced,
    /// It was never posted: too many were waiting, or its subscription is damaged or not allowed.
    Dropped,
}

/// Each is for one service, so that a dead one holds up no other.
#[derive(Clone, Copy)]
struct Limits {
    waiting: usize,
    in_flight: usize,
    tries: u32,
    /// For one try, from looking up the host to the answer's head.
    timeout: Duration,
    /// Before the second try. Each later pause is four times the last.
    first_pause: Duration,
    /// No try begins when a message is older than this.
    life: Duration,
}

const LIMITS: Limits = Limits {
    waiting: 4096,
    in_flight: 16,
    tries: 4,
    timeout: Duration::from_secs(10),
    first_pause: Duration::from_secs(2),
    life: Duration::from_mins(15),
};

/// Dropping it ends its thread, and gives up the messages that are waiting.
pub struct Sender {
    shared: Arc<Shared>,
    runtime: runtime::Handle,
    _running: oneshot::Sender<()>,
}

struct Shared {
    key: Key,
    contact: Contact,
    services: Services,
    limits: Limits,
    lines: Vec<Arc<Line>>,
    /// It follows no redirect, and reads no proxy from the environment.
    client: Client<HttpsConnector<HttpConnector>, Body>,
}

impl Sender {
    /// Starts the thread. It fails if the system has no certificate authorities to check services against.
    pub fn start(key: Key, contact: Contact, services: Services) -> io::Result<Self> {
        Self::start_with(key, contact, services, LIMITS)
    }

    fn start_with(
        key: Key,
        contact: Contact,
        services: Services,
        limits: Limits,
    ) -> io::Result<Self> {
        #[expect(deprecated, reason = "the alternative, aws-lc, is far slower to build")]
        let cryptography = rustls::crypto::ring::default_provider();
        let connector = HttpsConnectorBuilder::new()
            .with_provider_and_native_roots(cryptography)?
            .https_or_http()
            .enable_http1()
            .build();
        let client = Client::builder(TokioExecutor::new())
            .pool_timer(TokioTimer::new())
            .pool_max_idle_per_host(limits.in_flight)
            .build(connector);
        let lines = (0..services.count()).map(|_| Line::new(&limits)).collect();

        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let handle = runtime.handle().clone();
        let (running, stopped) = oneshot::channel();
        thread::Builder::new().name("push".into()).spawn(move || {
            _ = runtime.block_on(stopped);
            runtime.shutdown_background();
        })?;
        Ok(Self {
            shared: Arc::new(Shared {
                key,
                contact,
                services,
                limits,
                lines,
                client,
            }),
            runtime: handle,
            _running: running,
        })
    }

    /// The key that browsers subscribe with, in base64url.
    pub fn public_key(&self) -> String {
        self.shared.key.public()
    }

    /// Where it will post.
    pub fn services(&self) -> &Services {
        &self.shared.services
    }

    /// Queues `text`, which must be short, and returns at once. It is sent whether or not the outcome is awaited.
    ///
    /// It replaces any earlier message with the same subscription and `topic` that is still waiting, here or at the service.
    pub fn send(
        &self,
        subscription: Subscription,
        topic: &str,
        text: String,
    ) -> impl Future<Output = Outcome> + use<> {
        let topic = topic.to_owned();
        let message = Message {
            subscription,
            topic,
            text,
        };
        let task = self.shared.join_line(&message).map(|place| {
            let shared = self.shared.clone();
            self.runtime
                .spawn(async move { shared.deliver(&message, &place).await })
        });
        async move {
            match task {
                Some(task) => task.await.unwrap_or(Outcome::Dropped),
                None => Outcome::Dropped,
            }
        }
    }
}

impl Shared {
    fn join_line(&self, message: &Message) -> Option<Place> {
        let origin = Origin::of(&message.subscription.endpoint()?)?;
        self.lines
            .get(self.services.index_of(&origin)?)?
            .join(message)
    }

    async fn deliver(&self, message: &Message, place: &Place) -> Outcome {
        let too_late = Instant::now() + self.limits.life;
        let (mut next_try, mut pause) = (Instant::now(), self.limits.first_pause);
        for _ in 0..self.limits.tries {
            sleep_until(next_try).await;
            let Some(_turn) = place.turn(too_late).await else {
                break;
            };
            if place.is_replaced() {
                return Outcome::Replaced;
            }
            match self.post(message).await {
                Answer::Final(outcome) => return outcome,
                Answer::Busy(wait) => place.hold_back(wait.unwrap_or(pause)),
                Answer::Broken => {}
            }
            (next_try, pause) = (Instant::now() + pause, pause * 4);
        }
        Outcome::Failed
    }

    async fn post(&self, message: &Message) -> Answer {
        let Some(request) = message.request(&self.key, &self.contact) else {
            return Answer::Final(Outcome::Dropped);
        };
        // The body is never read, so its size and its speed do not matter.
        match timeout(self.limits.timeout, self.client.request(request)).await {
            Ok(Ok(response)) => Answer::read(response.status(), response.headers()),
            _ => Answer::Broken,
        }
    }
}
