//! The relay's HTTP routes.

use mancala_model::json;
use mancala_protocol::{Code, DetailedRefusal, NewRoom, PROTOCOL, RoomMade, Seats, SeatsQuery};

use super::fetch::fetch;
use super::{address, dom};

const TIMEOUT_MS: u32 = 12_000;

/// What the relay said, or `None` if nothing that answered was a relay.
pub type Failure = Option<DetailedRefusal>;

fn url(route: &str) -> String {
    let relay = Some(dom::meta("relay")).filter(|url| !url.is_empty());
    let relay = relay.unwrap_or_else(address::base_url);
    format!("{}/api/v1/{route}", relay.trim_end_matches('/'))
}

pub fn socket_url(code: &Code) -> String {
    let url = url(&format!("rooms/{code}/socket?protocol={PROTOCOL}"));
    format!("ws{}", url.trim_start_matches("http"))
}

pub async fn make_room(room: &NewRoom) -> Result<Code, Failure> {
    let answer = send("rooms", serde_json::to_string(room).ok()).await?;
    let RoomMade { code } = json::read(&answer).ok_or(None)?;
    Ok(code)
}

/// Whether a room has this code. A wrong one counts as a guess.
pub async fn find_room(code: &Code) -> Result<(), Failure> {
    send(&format!("rooms/{code}"), None).await.map(drop)
}

pub async fn seats(query: &SeatsQuery) -> Option<Seats> {
    let answer = send("seats", serde_json::to_string(query).ok()).await;
    json::read(&answer.ok()?)
}

/// A POST if there is a body, and otherwise a GET.
async fn send(route: &str, body: Option<String>) -> Result<String, Failure> {
    let answer = fetch(&url(route), body, Some(TIMEOUT_MS))
        .await
        .ok_or(None)?;
    let text = String::from_utf8(answer.body).map_err(|_| None)?;
    if answer.is_ok {
        Ok(text)
    } else {
        Err(json::read(&text))
    }
}
