//! Which websites' pages may use the relay.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpResponse, web};

use super::origin::Origin;
use super::proxy;
use super::state::AppState;

/// Lets in programs, the relay's own pages and the allowed origins, and answers their preflights.
pub async fn guard(
    relay: web::Data<AppState>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let Some(sent) = request.headers().get(header::ORIGIN).cloned() else {
        return next.call(request).await;
    };
    let origin = sent.to_str().ok().and_then(|text| text.parse().ok());
    let own_host = relay.own_host(request.request());
    let welcome = origin.is_some_and(|origin: Origin| {
        relay.allowed_origins.contains(&origin) || own_host.is_some_and(|h| origin.is_served_by(h))
    });
    if !welcome {
        let refused = proxy::explain_origin(request.request(), own_host);
        return Ok(request.error_response(refused));
    }
    let mut response = if request.method() == Method::OPTIONS {
        request.into_response(preflight())
    } else {
        next.call(request).await?
    };
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, sent);
    headers.insert(header::VARY, HeaderValue::from_static("Origin"));
    Ok(response)
}

fn preflight() -> HttpResponse {
    HttpResponse::NoContent()
        .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"))
        .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, "content-type"))
        .insert_header((header::ACCESS_CONTROL_MAX_AGE, "86400"))
        .finish()
}
