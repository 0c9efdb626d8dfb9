//! One socket to a relay.

use std::net::SocketAddr;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use mancala_protocol::{ClientMessage, Code, PROTOCOL, RoomView, ServerMessage};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub struct Player {
    socket: WebSocketStream<TcpStream>,
}

impl Player {
    pub async fn open(relay: SocketAddr, route: &str) -> Result<Self> {
        let stream = TcpStream::connect(relay).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{relay}/api/v1/{route}");
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        Ok(Self { socket })
    }

    pub async fn join(relay: SocketAddr, code: &Code, token: String) -> Result<Self> {
        let route = format!("rooms/{code}/socket?protocol={PROTOCOL}");
        let mut player = Self::open(relay, &route).await?;
        let join = ClientMessage::Join { token, name: None };
        player.send(&join).await?;
        Ok(player)
    }

    pub async fn send(&mut self, message: &ClientMessage) -> Result<()> {
        let text = serde_json::to_string(message)?;
        Ok(self.socket.send(Message::text(text)).await?)
    }

    /// Reads, and so answers pings, until a message comes. A refusal is an error.
    pub async fn next(&mut self) -> Result<ServerMessage> {
        loop {
            let frame = self.socket.next().await.context("the socket closed")??;
            match ServerMessage::parse(frame.to_text()?) {
                Some(ServerMessage::Error(refusal)) => bail!("refused: {}", refusal.message),
                Some(message) => return Ok(message),
                None => {}
            }
        }
    }

    pub async fn until(&mut self, wanted: impl Fn(&RoomView) -> bool) -> Result<RoomView> {
        loop {
            match self.next().await? {
                ServerMessage::Room(room) if wanted(&room) => return Ok(room),
                _ => {}
            }
        }
    }
}
