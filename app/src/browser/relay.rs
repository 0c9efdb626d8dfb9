//! The relay's HTTP routes, and the token that proves a seat.

use gloo_net::http::{Request, RequestBuilder};
use leptos::prelude::window;
use mancala_engine::Seeds;
use mancala_model::saves::Rooms;
use mancala_model::words::notices;
use mancala_protocol::{Code, NewRoom, Refusal, RefusalCode, RoomMade, RoomSummary};
use uuid::Uuid;
use web_sys::AbortSignal;

use super::{dom, storage};

const PATIENCE_MS: u32 = 12_000;

fn rooms_url() -> String {
    let relay = Some(dom::meta("relay")).filter(|url| !url.is_empty());
    format!(
        "{}/api/v1/rooms",
        relay.unwrap_or_else(dom::base_url).trim_end_matches('/')
    )
}

pub fn socket_url(code: &Code) -> String {
    format!("ws{}/{code}/socket", rooms_url().trim_start_matches("http"))
}

/// This browser's token, saved before anyone else sees it.
pub fn token() -> String {
    let new = || {
        storage::update(|rooms: &mut Rooms| rooms.token.insert(Uuid::new_v4().to_string()).clone())
    };
    storage::load::<Rooms>().token.unwrap_or_else(new)
}

fn tab_key(code: &Code) -> String {
    format!("mancala.tab-token.v1.{code}")
}

/// The token with which this tab alone plays the other side of a room, if it does.
pub fn tab_token(code: &Code) -> Option<String> {
    storage::for_tab()?.get_item(&tab_key(code)).ok()?
}

pub fn make_tab_token(code: &Code) -> String {
    let token = Uuid::new_v4().to_string();
    if let Some(tab) = storage::for_tab() {
        _ = tab.set_item(&tab_key(code), &token);
    }
    token
}

pub async fn make_room(seeds: Seeds, name: Option<String>) -> Result<Code, Refusal> {
    let body = serde_json::to_string(&NewRoom {
        token: token(),
        seeds,
        name,
    })
    .ok();
    let answer = send(
        Request::post(&rooms_url()).header("content-type", "application/json"),
        body,
    )
    .await?;
    serde_json::from_str(&answer)
        .map(|RoomMade { code }| code)
        .map_err(|_| unreachable())
}

pub async fn look_at(code: &Code) -> Result<RoomSummary, Refusal> {
    let answer = send(Request::get(&format!("{}/{code}", rooms_url())), None).await?;
    serde_json::from_str(&answer).map_err(|_| unreachable())
}

async fn send(request: RequestBuilder, body: Option<String>) -> Result<String, Refusal> {
    let can_time_out =
        dom::optional(&window(), "AbortSignal").and_then(|class| dom::optional(&class, "timeout"));
    let signal = can_time_out.map(|_| AbortSignal::timeout_with_u32(PATIENCE_MS));
    let request = request.abort_signal(signal.as_ref());
    let request = match body {
        Some(body) => request.body(body),
        None => request.build(),
    };
    let response = request
        .map_err(|_| unreachable())?
        .send()
        .await
        .map_err(|_| unreachable())?;
    let text = response.text().await.map_err(|_| unreachable())?;
    if response.ok() {
        Ok(text)
    } else {
        Err(serde_json::from_str(&text).unwrap_or_else(|_| unreachable()))
    }
}

fn unreachable() -> Refusal {
    Refusal {
        code: RefusalCode::Unavailable,
        message: notices::NEEDS_CONNECTION.into(),
    }
}
