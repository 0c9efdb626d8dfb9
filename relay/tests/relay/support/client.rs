use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::Instant;

use mancala_engine::{Position, Side};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{Relay, TIMEOUT, assert_has_detail};

pub fn token() -> String {
    uuid::Uuid::new_v4().to_string()
}

pub fn sow(ply: usize, pit: u8) -> Value {
    json!({"type": "sow", "game": 1, "ply": ply, "pit": pit})
}

/// A socket that speaks plain JSON, so that tests do not share the relay's idea of the protocol.
pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub token: String,
    /// The last room that was read.
    pub room: Value,
}

impl Client {
    pub fn open_with(
        host: &str,
        code: &str,
        headers: &[(&'static str, &str)],
    ) -> tungstenite::Result<Self> {
        Self::open_path(host, &format!("{code}/socket"), headers)
    }

    pub fn open_path(
        host: &str,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> tungstenite::Result<Self> {
        Self::open_route(host, &format!("rooms/{path}"), headers)
    }

    fn open_route(
        host: &str,
        route: &str,
        headers: &[(&'static str, &str)],
    ) -> tungstenite::Result<Self> {
        let url = format!("ws://{host}/api/v1/{route}");
        let mut request = url.into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(host)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.set_nodelay(true)?;
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self {
                socket,
                token: token(),
                room: Value::Null,
            }),
            Err(HandshakeError::Failure(error)) => Err(error),
            Err(HandshakeError::Interrupted(_)) => panic!("the upgrade was never answered"),
        }
    }

    pub fn open(relay: &Relay, code: &str) -> Self {
        Self::open_with(&relay.host, code, &[]).unwrap()
    }

    /// Asks to join, and leaves the answer unread.
    pub fn knock(relay: &Relay, code: &str, token: &str) -> Self {
        let mut client = Self::open(relay, code);
        client.token = token.into();
        client.send(json!({"type": "join", "token": token}));
        client
    }

    #[track_caller]
    pub fn join(relay: &Relay, code: &str, token: &str) -> Self {
        let mut client = Self::knock(relay, code, token);
        client.expect("room");
        client
    }

    /// Joins with the protocol that a slow room needs, as does one with other rules.
    #[track_caller]
    pub fn join_v2(relay: &Relay, code: &str, token: &str) -> Self {
        let path = format!("{code}/socket?protocol=2");
        let mut client = Self::open_path(&relay.host, &path, &[]).unwrap();
        client.token = token.into();
        client.send(json!({"type": "join", "token": token}));
        client.expect("room");
        client
    }

    pub fn open_seats(relay: &Relay) -> Self {
        Self::open_route(&relay.host, "seats/socket", &[]).unwrap()
    }

    /// Asks to watch a token's seats, and leaves the answer unread.
    pub fn watch(relay: &Relay, token: &str, codes: &[impl serde::Serialize]) -> Self {
        let mut client = Self::open_seats(relay);
        client.send(json!({"type": "watch", "token": token, "codes": codes}));
        client
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    pub fn sow(&mut self, ply: usize, pit: u8) {
        self.send(sow(ply, pit));
    }

    /// The next message, or the code that the socket closed with.
    #[track_caller]
    pub fn read(&mut self) -> Result<Value, Option<u16>> {
        let deadline = Instant::now() + TIMEOUT;
        while Instant::now() < deadline {
            let message: Value = match self.socket.read() {
                Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
                Ok(Message::Close(frame)) => return Err(frame.map(|frame| frame.code.into())),
                Ok(_) => continue,
                Err(Error::Io(error)) if error.kind() == ErrorKind::Interrupted => continue,
                Err(_) => return Err(None),
            };
            if message["type"] == "room" {
                assert!(message["version"].as_u64() >= self.room["version"].as_u64());
                self.room = message.clone();
            }
            return Ok(message);
        }
        panic!("no message came after {}", self.room);
    }

    /// The next message of this type. Only rooms may come before it.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        loop {
            let message = self.read().expect("the socket closed");
            if message["type"] == kind {
                return message;
            }
            assert_eq!(message["type"], "room", "{message}");
        }
    }

    /// Reads rooms until the one in hand has `value` at `pointer`.
    #[track_caller]
    pub fn until(&mut self, pointer: &str, value: impl Into<Value>) {
        let value = value.into();
        while self.room.pointer(pointer).unwrap_or(&Value::Null) != &value {
            self.expect("room");
        }
    }

    #[track_caller]
    pub fn assert_refused(&mut self, code: &str) {
        let refusal = self.expect("error");
        assert_eq!(refusal["code"], code, "{refusal}");
        assert!(refusal["message"].as_str().unwrap().ends_with('.'));
        assert_has_detail(&refusal);
    }

    #[track_caller]
    pub fn assert_detail(&mut self, detail: &str) {
        assert_eq!(self.expect("error")["detail"], detail);
    }

    /// Reads all that the relay had for this socket, which must be nothing but rooms.
    #[track_caller]
    pub fn catch_up(&mut self) -> &Value {
        self.send(json!({"type": "ping"}));
        self.expect("pong");
        &self.room
    }

    pub fn position(&self) -> Position {
        self.room["position"].as_str().unwrap().parse().unwrap()
    }

    pub fn moves(&self) -> String {
        self.room["moves"].as_str().unwrap().into()
    }
}

/// A room with both players in it.
pub struct Table {
    pub code: String,
    pub south: Client,
    pub north: Client,
}

impl Table {
    pub fn lobby(souths: &Relay, norths: &Relay) -> Self {
        let host = token();
        let code = souths.make_room(&host);
        let mut south = Client::join(souths, &code, &host);
        let north = Client::join(norths, &code, &token());
        south.until("/players/north/online", true);
        Self { code, south, north }
    }

    pub fn playing_across(souths: &Relay, norths: &Relay) -> Self {
        let mut table = Self::lobby(souths, norths);
        table.south.send(json!({"type": "start"}));
        table.both_until("/phase", "playing");
        table
    }

    /// A live game in a room that was made with `choices`.
    pub fn playing_with(souths: &Relay, norths: &Relay, choices: &Value) -> Self {
        let host = token();
        let code = souths.make_room_with(&host, choices);
        let mut south = Client::join_v2(souths, &code, &host);
        let north = Client::join_v2(norths, &code, &token());
        south.until("/players/north/online", true);
        south.send(json!({"type": "start"}));
        let mut table = Self { code, south, north };
        table.both_until("/phase", "playing");
        table
    }

    pub fn playing(relay: &Relay) -> Self {
        Self::playing_across(relay, relay)
    }

    #[track_caller]
    pub fn both_until(&mut self, pointer: &str, value: impl Into<Value> + Clone) {
        self.south.until(pointer, value.clone());
        self.north.until(pointer, value);
    }

    /// The mover's first legal sowing, which is sent but not waited for.
    pub fn send_a_move(&mut self) -> (Side, String) {
        let (position, moves) = (self.south.position(), self.south.moves());
        let pit = position.legal_pits().next().unwrap();
        let side = position.to_move().unwrap();
        self.player(side).sow(moves.len(), pit.number());
        (side, format!("{moves}{pit}"))
    }

    #[track_caller]
    pub fn play_a_move(&mut self) {
        let (_, moves) = self.send_a_move();
        self.both_until("/moves", moves);
    }

    pub fn player(&mut self, side: Side) -> &mut Client {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}
