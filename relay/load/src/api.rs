//! The relay's HTTP routes.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use mancala_engine::Seeds;
use mancala_protocol::{
    ClientMessage, Code, CommandRequest, NewRoom, Pace, RoomMade, RoomOrder, SeatSummary,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::task::spawn_blocking;

pub const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Api(ureq::Agent);

impl Api {
    pub fn new() -> Self {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_idle_connections(crate::OPENED_AT_ONCE)
            .max_idle_connections_per_host(crate::OPENED_AT_ONCE)
            .max_idle_age(Duration::from_secs(1))
            .timeout_global(Some(TIMEOUT));
        Self(config.build().into())
    }

    pub async fn make_room(&self, relay: SocketAddr, token: &str, pace: Pace) -> Result<Code> {
        let room = NewRoom {
            token: token.into(),
            seeds: Seeds::default(),
            name: None,
        };
        let order = RoomOrder::new(room, Some(pace));
        let RoomMade { code } = self.post(relay, "rooms", &order).await?;
        Ok(code)
    }

    pub async fn command(
        &self,
        relay: SocketAddr,
        code: &Code,
        token: &str,
        command: ClientMessage,
    ) -> Result<SeatSummary> {
        let route = format!("rooms/{code}/commands");
        self.post(relay, &route, &CommandRequest::new(token, command))
            .await
    }

    async fn post<T: DeserializeOwned>(
        &self,
        relay: SocketAddr,
        route: &str,
        body: &impl Serialize,
    ) -> Result<T> {
        let body = serde_json::to_string(body)?;
        let request = self.0.post(format!("http://{relay}/api/v1/{route}"));
        let answer = spawn_blocking(move || request.send(body)?.body_mut().read_to_string())
            .await?
            .with_context(|| format!("no answer from a relay at {relay}"))?;
        serde_json::from_str(&answer).with_context(|| format!("the relay refused: {answer}"))
    }
}
