//! `/api/v1/rooms`.

use std::sync::Arc;

use actix_web::web::{Bytes, Data, Path, Payload};
use actix_web::{HttpRequest, HttpResponse, rt};
use mancala_protocol::{NewRoom, RoomMade};
use tokio::time::timeout;

use super::state::AppState;
use crate::limits::{MAX_MESSAGE_BYTES, REQUEST_TIMEOUT};
use crate::refused::Refused;
use crate::room::Visitor;
use crate::socket::{self, WebSocket};

pub async fn make(
    relay: Data<AppState>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let body = read_body(body).await?;
    let NewRoom { token, seeds, name } = crate::json::read_object(&body)?;
    let host = Visitor::new(&token, name.as_deref())?;
    relay.quota(&request).make_room()?;
    let code = relay.hub.make_room(host, seeds).await?;
    Ok(HttpResponse::Created().json(RoomMade { code }))
}

pub async fn summary(
    relay: Data<AppState>,
    request: HttpRequest,
    code: Path<String>,
) -> Result<HttpResponse, Refused> {
    let quota = relay.quota(&request);
    let summary = quota.try_code(async |may_guess| {
        may_guess?;
        let code = code.parse().map_err(|_| Refused::NoSuchRoom)?;
        relay.hub.summary(&code).await
    });
    Ok(HttpResponse::Ok().json(summary.await?))
}

pub async fn socket(
    relay: Data<AppState>,
    request: HttpRequest,
    code: Path<String>,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let (response, session, frames) = actix_ws::handle(&request, body)
        .map_err(|_| Refused::Unreadable("this address takes only WebSockets".into()))?;
    rt::spawn(socket::serve(
        Box::new(WebSocket::new(session, frames)),
        Arc::clone(&relay.hub),
        code.parse().ok(),
        relay.quota(&request).open_socket(),
    ));
    Ok(response)
}

async fn read_body(body: Payload) -> Result<Bytes, Refused> {
    match timeout(REQUEST_TIMEOUT, body.to_bytes_limited(MAX_MESSAGE_BYTES)).await {
        Ok(Ok(Ok(bytes))) => Ok(bytes),
        Ok(Err(_)) => Err(Refused::MessageTooLarge),
        Ok(Ok(Err(_))) | Err(_) => Err(Refused::Unreadable("part of it never arrived".into())),
    }
}
