//! The relay's binary, and a page's two ways to reach it. Never edit this file: see `main.rs`.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message as Frame, WebSocket};

use crate::messages::{Message, Reaction, Room, Side};

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Relay {
    process: Child,
    host: String,
    _data: TempDir,
}

impl Relay {
    pub fn start() -> Self {
        let data = TempDir::new().unwrap();
        let settings =
            std::env::vars_os().filter(|(name, _)| !name.to_string_lossy().starts_with("MANCALA_"));
        let process = Command::new(env!("CARGO_BIN_EXE_mancala-relay"))
            .env_clear()
            .envs(settings)
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut relay = Self {
            process,
            host: String::new(),
            _data: data,
        };
        let output = BufReader::new(relay.process.stdout.as_mut().unwrap());
        let port = output.lines().find_map(|line| {
            let line = line.unwrap();
            let (_, port) = line.split_once("http://")?.1.split_once(':')?;
            port.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse::<u16>()
                .ok()
        });
        relay.host = format!("127.0.0.1:{}", port.expect("the relay prints its address"));
        relay
    }

    /// The status and the body. With a `body` it is a POST, and without one a GET.
    pub fn ask(&self, path: &str, body: Option<Value>) -> (u16, String) {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT));
        let agent = ureq::Agent::from(config.build());
        let origin = format!("http://{}", self.host);
        let url = format!("{origin}{path}");
        let answer = match body {
            Some(body) => agent
                .post(url)
                .header("Origin", origin)
                .content_type("application/json")
                .send(body.to_string()),
            None => agent.get(url).call(),
        };
        let mut answer = answer.unwrap();
        (
            answer.status().as_u16(),
            answer.body_mut().read_to_string().unwrap(),
        )
    }

    pub fn open(&self, code: &str) -> Client {
        let url = format!("ws://{}/api/v1/rooms/{code}/socket", self.host);
        let mut request = url.into_client_request().unwrap();
        let origin = format!("http://{}", self.host).parse().unwrap();
        request.headers_mut().insert("Origin", origin);
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        let (socket, _) = tungstenite::client(request, stream).unwrap();
        Client { socket, room: None }
    }

    pub fn join(&self, code: &str, token: &str, name: Option<&str>) -> Client {
        let mut client = self.open(code);
        client.send(json!({"type": "join", "token": token, "name": name}));
        client.next_room();
        client
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Client {
    socket: WebSocket<TcpStream>,
    /// The last one that was read.
    room: Option<Room>,
}

impl Client {
    pub fn send(&mut self, message: Value) {
        self.socket.send(Frame::text(message.to_string())).unwrap();
    }

    pub fn room(&self) -> &Room {
        self.room.as_ref().unwrap()
    }

    /// Reads until `wanted` takes a message. A refusal that it does not take fails the test.
    #[track_caller]
    fn wait<T>(&mut self, wanted: impl Fn(&Message) -> Option<T>) -> T {
        // The relay's pings keep the socket's own timeout from ever passing.
        let deadline = Instant::now() + TIMEOUT;
        loop {
            assert!(
                Instant::now() < deadline,
                "still waiting, in {:?}",
                self.room
            );
            let message = match self.socket.read().unwrap() {
                Frame::Text(text) => Message::parse(&text),
                Frame::Ping(_) | Frame::Pong(_) => None,
                other => panic!("unexpected {other:?}"),
            };
            let Some(message) = message else { continue };
            let taken = wanted(&message);
            match message {
                Message::Room(room) => {
                    assert!(self.room.iter().all(|last| last.version <= room.version));
                    self.room = Some(*room);
                }
                Message::Refusal(refusal) => assert!(taken.is_some(), "unexpected {refusal:?}"),
                Message::Reaction(..) | Message::Pong => {}
            }
            if let Some(taken) = taken {
                return taken;
            }
        }
    }

    #[track_caller]
    pub fn next_room(&mut self) -> &Room {
        self.wait(|message| matches!(message, Message::Room(_)).then_some(()));
        self.room()
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Room) -> bool) -> &Room {
        while !holds(self.room()) {
            self.next_room();
        }
        self.room()
    }

    #[track_caller]
    pub fn next_reaction(&mut self) -> (Side, Reaction) {
        self.wait(|message| match message {
            Message::Reaction(from, reaction) => Some((*from, *reaction)),
            _ => None,
        })
    }

    #[track_caller]
    pub fn ping(&mut self) {
        self.send(json!({"type": "ping"}));
        self.wait(|message| matches!(message, Message::Pong).then_some(()));
    }

    /// Sends `message`, and gives the code that it is refused with.
    #[track_caller]
    pub fn refusal_of(&mut self, message: Value) -> String {
        self.send(message);
        self.wait(|message| match message {
            Message::Refusal(refusal) => {
                assert!(!refusal.message.is_empty(), "the app shows this sentence");
                Some(refusal.code.clone())
            }
            _ => None,
        })
    }

    #[track_caller]
    pub fn close_code(&mut self) -> u16 {
        match self.socket.read().unwrap() {
            Frame::Close(Some(frame)) => frame.code.into(),
            other => panic!("unexpected {other:?}"),
        }
    }
}
