//! The relay's HTTP routes.

use mancala_model::json;
use mancala_protocol::{
    ClientMessage, Code, CommandRequest, DetailedRefusal, PROTOCOL, PushKey, RoomOrder,
    RoomReceipt, SeatRequest, SeatSummary, Seats, SeatsQuery,
};

use super::fetch::fetch;
use super::{address, dom};

const TIMEOUT_MS: u32 = 12_000;
const PROBE_MS: u32 = 5000;

/// What the relay said, or `None` if nothing that answered was a relay.
pub type Failure = Option<DetailedRefusal>;

fn url(route: &str) -> String {
    let relay = Some(dom::meta("relay")).filter(|url| !url.is_empty());
    let relay = relay.unwrap_or_else(address::base_url);
    format!("{}/api/v1/{route}", relay.trim_end_matches('/'))
}

pub fn socket_url(code: &Code) -> String {
    socket(&format!("rooms/{code}/socket?protocol={PROTOCOL}"))
}

pub fn seats_socket_url() -> String {
    socket("seats/socket")
}

fn socket(route: &str) -> String {
    format!("ws{}", url(route).trim_start_matches("http"))
}

/// The receipt lacks any choice that the relay is too old to know of.
pub async fn make_room(room: &RoomOrder) -> Result<RoomReceipt, Failure> {
    json::read(&send("rooms", serde_json::to_string(room).ok()).await?).ok_or(None)
}

/// Moves the seat that a pass is for to another token.
pub async fn take_seat(code: &Code, request: &SeatRequest) -> Result<SeatSummary, Failure> {
    let body = serde_json::to_string(request).ok();
    json::read(&send(&format!("rooms/{code}/handover"), body).await?).ok_or(None)
}

/// Whether a relay answers, be it with a refusal. A proxy's page of apology does not count.
pub async fn is_there() -> bool {
    send_within(PROBE_MS, "push", None).await != Err(None)
}

/// Whether a room has this code. A wrong one counts as a guess.
pub async fn find_room(code: &Code) -> Result<(), Failure> {
    send(&format!("rooms/{code}"), None).await.map(drop)
}

pub async fn seats(query: &SeatsQuery) -> Option<Seats> {
    let answer = send_within(PROBE_MS, "seats", serde_json::to_string(query).ok()).await;
    json::read(&answer.ok()?)
}

/// Acts for a seat without entering its room.
pub async fn command(
    code: &Code,
    token: String,
    command: ClientMessage,
) -> Result<SeatSummary, Failure> {
    let body = serde_json::to_string(&CommandRequest::new(token, command)).ok();
    json::read(&send(&format!("rooms/{code}/commands"), body).await?).ok_or(None)
}

/// The key with which the relay signs its alerts.
pub async fn push_key() -> Result<String, Failure> {
    let answer: PushKey = json::read(&send("push", None).await?).ok_or(None)?;
    Ok(answer.key)
}

/// A POST if there is a body, and otherwise a GET.
async fn send(route: &str, body: Option<String>) -> Result<String, Failure> {
    send_within(TIMEOUT_MS, route, body).await
}

async fn send_within(ms: u32, route: &str, body: Option<String>) -> Result<String, Failure> {
    let answer = fetch(&url(route), body, Some(ms)).await.ok_or(None)?;
    let text = String::from_utf8(answer.body).map_err(|_| None)?;
    if answer.is_ok {
        Ok(text)
    } else {
        Err(json::read(&text))
    }
}
