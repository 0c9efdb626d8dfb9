//! A push service on loopback, and the browsers behind it.
//!
//! It shares no code with the sender: it decrypts with ring what RustCrypto encrypted, and checks with
//! RustCrypto what ring signed. Being for tests, it panics at whatever is wrong.

mod browser;
mod http;
mod vapid;

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use serde_json::{Value, json};

pub use self::browser::Browser;
use self::http::Request;
use crate::Subscription;

const PATIENCE: Duration = Duration::from_secs(60);

/// How to answer one request.
#[derive(Clone, Debug)]
pub enum Reply {
    /// With this status.
    Status(u16),
    /// With 429.
    TooMany {
        /// For `Retry-After`.
        seconds: u32,
    },
    /// With 307, to this address.
    Redirect(String),
    /// Not at all, until the sender gives up.
    Stall,
    /// By closing the connection.
    HangUp,
}

/// A message that was well signed and encrypted, whatever the answer to it.
#[derive(Clone, Debug)]
pub struct Push {
    /// What the browser reads.
    pub text: String,
    /// The public key that signed it, in base64url.
    pub key: String,
    /// The token's `sub`.
    pub contact: String,
    /// The `Topic` header.
    pub topic: String,
    /// When it had arrived.
    pub at: Instant,
}

/// The service. It listens until the process ends.
pub struct StandIn {
    origin: String,
    devices: Arc<Mutex<Vec<Arc<Device>>>>,
}

/// One subscribed browser.
pub struct Device {
    origin: String,
    number: usize,
    browser: Browser,
    inbox: Mutex<Inbox>,
    arrived: Condvar,
}

#[derive(Default)]
struct Inbox {
    replies: VecDeque<Reply>,
    unread: VecDeque<Result<Push, &'static str>>,
    count: usize,
}

impl StandIn {
    /// Listens on a free port.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let origin = format!("http://{}", listener.local_addr().expect("an address"));
        let devices = Arc::<Mutex<Vec<_>>>::default();
        let shared = devices.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let devices = shared.clone();
                thread::spawn(move || serve(&stream, &devices));
            }
        });
        Self { origin, devices }
    }

    /// What to give to `--push-origin`.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Adds a browser with keys of its own.
    pub fn subscribe(&self) -> Arc<Device> {
        let mut devices = self.devices.lock();
        let device = Arc::new(Device {
            origin: self.origin.clone(),
            number: devices.len(),
            browser: Browser::new(),
            inbox: Mutex::default(),
            arrived: Condvar::new(),
        });
        devices.push(device.clone());
        device
    }
}

fn serve(mut stream: &TcpStream, devices: &Mutex<Vec<Arc<Device>>>) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    while let Some(request) = Request::read(&mut reader) {
        let number = request
            .path
            .strip_prefix("/push/")
            .and_then(|number| number.parse::<usize>().ok());
        let device = number.and_then(|number| devices.lock().get(number).cloned());
        let (status, header) =
            match device.map_or(Reply::Status(404), |device| device.take(&request)) {
                Reply::Status(status) => (status, String::new()),
                Reply::TooMany { seconds } => (429, format!("retry-after: {seconds}\r\n")),
                Reply::Redirect(address) => (307, format!("location: {address}\r\n")),
                Reply::Stall => continue,
                Reply::HangUp => break,
            };
        stream.write_all(
            format!("HTTP/1.1 {status} Answer\r\n{header}content-length: 0\r\n\r\n").as_bytes(),
        )?;
    }
    Ok(())
}

impl Device {
    /// Where its messages are posted.
    pub fn endpoint(&self) -> String {
        format!("{}/push/{}", self.origin, self.number)
    }

    /// Its subscription, as a browser writes it.
    pub fn json(&self) -> Value {
        let keys = json!({ "p256dh": self.browser.p256dh(), "auth": self.browser.auth() });
        json!({ "endpoint": self.endpoint(), "keys": keys })
    }

    /// Its subscription, as the relay keeps it.
    pub fn subscription(&self) -> Subscription {
        Subscription::new(
            &self.endpoint(),
            &self.browser.p256dh(),
            &self.browser.auth(),
        )
        .expect("a sound subscription")
    }

    /// Answers its next requests with these, and later ones with 201.
    pub fn reply_with(&self, replies: Vec<Reply>) {
        self.inbox.lock().replies = replies.into();
    }

    /// Waits for the oldest message that has not been read.
    pub fn next(&self) -> Push {
        let mut inbox = self.inbox.lock();
        self.arrived
            .wait_while_for(&mut inbox, |inbox| inbox.unread.is_empty(), PATIENCE);
        inbox
            .unread
            .pop_front()
            .expect("a message in time")
            .expect("a sound message")
    }

    /// How many requests have come, read or not.
    pub fn count(&self) -> usize {
        self.inbox.lock().count
    }

    fn take(&self, request: &Request) -> Reply {
        let push = self.open(request);
        let mut inbox = self.inbox.lock();
        let usual = Reply::Status(if push.is_ok() { 201 } else { 400 });
        inbox.unread.push_back(push);
        inbox.count += 1;
        self.arrived.notify_all();
        inbox.replies.pop_front().unwrap_or(usual)
    }

    fn open(&self, request: &Request) -> Result<Push, &'static str> {
        let at = Instant::now();
        let header = |name| request.header(name).ok_or(name);
        header("ttl")?.parse::<u32>().or(Err("ttl"))?;
        let topic = header("topic")?.to_owned();
        if header("content-encoding")? != "aes128gcm" || topic.len() > 32 {
            return Err("encoding or topic");
        }
        let signer = vapid::check(header("authorization")?, &self.origin).ok_or("signature")?;
        let text = self.browser.decrypt(&request.body).ok_or("encryption")?;
        Ok(Push {
            text,
            key: signer.key,
            contact: signer.contact,
            topic,
            at,
        })
    }
}
