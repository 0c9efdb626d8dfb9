//! Opening WebSockets.

use std::num::{IntErrorKind, NonZeroU32};
use std::sync::Arc;

use actix_web::http::header::{HeaderValue, SEC_WEBSOCKET_VERSION};
use actix_web::web::{Data, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse, ResponseError, rt};
use serde::Deserialize;

use super::proxy;
use super::state::AppState;
use crate::refused::Refused;
use crate::socket::room::Ticket;
use crate::socket::{self, WebSocket};

const WEBSOCKET_VERSION: HeaderValue = HeaderValue::from_static("13");

pub async fn open_room_socket(
    relay: Data<AppState>,
    request: HttpRequest,
    code: Path<String>,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    upgrade(&request, body, |socket| {
        let ticket = protocol(request.query_string()).and_then(|protocol| {
            Ok(Ticket {
                code: code.parse().ok(),
                protocol,
                permit: relay.quota(&request).open_socket()?,
            })
        });
        rt::spawn(socket::room::serve(socket, Arc::clone(&relay.hub), ticket));
    })
}

pub async fn open_seats_socket(
    relay: Data<AppState>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    upgrade(&request, body, |socket| {
        let permit = relay.quota(&request).open_socket();
        rt::spawn(socket::seats::serve(socket, Arc::clone(&relay.hub), permit));
    })
}

fn upgrade(
    request: &HttpRequest,
    body: Payload,
    serve: impl FnOnce(Box<WebSocket>),
) -> Result<HttpResponse, Refused> {
    proxy::check_upgrade(request)?;
    let Ok((response, session, frames)) = actix_ws::handle(request, body) else {
        return Ok(not_a_websocket());
    };
    serve(Box::new(WebSocket::new(session, frames)));
    Ok(response)
}

/// RFC 6455 has a server name the version that it speaks.
fn not_a_websocket() -> HttpResponse {
    let refused = Refused::Unreadable("this address takes only WebSockets".into());
    let mut response = refused.error_response();
    let headers = response.headers_mut();
    headers.insert(SEC_WEBSOCKET_VERSION, WEBSOCKET_VERSION);
    response
}

/// The protocol that the client says it understands.
fn protocol(query: &str) -> Result<u32, Refused> {
    #[derive(Deserialize)]
    struct Parameters {
        protocol: Option<String>,
    }
    let parameters = Query::<Parameters>::from_query(query).map_err(|_| Refused::BadProtocol)?;
    let text = parameters.protocol.as_deref().unwrap_or("1");
    match text.parse::<NonZeroU32>() {
        Ok(protocol) => Ok(protocol.get()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
        Err(_) => Err(Refused::BadProtocol),
    }
}
