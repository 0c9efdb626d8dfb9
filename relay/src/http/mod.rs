//! The routes.

mod client;
mod origin;
mod rooms;

use std::net::IpAddr;
use std::sync::Arc;

use actix_web::http::{StatusCode, header};
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::{HttpResponse, ResponseError, web};
use mancala_protocol::RefusalCode;

pub use origin::Origin;

use crate::hub::Hub;
use crate::limits::Addresses;
use crate::metrics::{METRICS, show};
use crate::refused::Refused;

/// What every request can reach.
pub struct Relay {
    pub hub: Arc<Hub>,
    pub addresses: Arc<Addresses>,
    pub allowed_origins: Vec<Origin>,
    pub trusted_proxies: Vec<IpAddr>,
}

pub fn routes(config: &mut web::ServiceConfig) {
    let api = web::scope("/api")
        .service(web::resource("/v1/rooms").post(rooms::make))
        .service(web::resource("/v1/rooms/{code}").get(rooms::summary))
        .service(web::resource("/v1/rooms/{code}/socket").get(rooms::socket))
        .default_service(web::to(no_such_route))
        .wrap(from_fn(origin::guard))
        .wrap(data_headers());
    let healthz = web::resource("/healthz").get(healthz).head(healthz);
    config
        .service(api)
        .service(healthz.wrap(data_headers()))
        .service(web::resource("/metrics").get(metrics).wrap(data_headers()))
        .default_service(web::to(app));
}

/// For answers that are neither pages nor worth keeping.
fn data_headers() -> DefaultHeaders {
    DefaultHeaders::new()
        .add((header::CACHE_CONTROL, "no-store"))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

async fn app(relay: web::Data<Relay>, request: actix_web::HttpRequest) -> HttpResponse {
    crate::assets::serve(&request, relay.own_host(&request)).await
}

async fn no_such_route() -> HttpResponse {
    HttpResponse::NotFound().json(Refused::NoSuchRoute.report())
}

async fn healthz(relay: web::Data<Relay>) -> Result<&'static str, Refused> {
    relay.hub.store().check().await?;
    Ok("ok\n")
}

async fn metrics(relay: web::Data<Relay>) -> HttpResponse {
    let store = relay.hub.store();
    show(&METRICS.store_up, store.check().await.is_ok());
    show(&METRICS.rooms_stored, store.rooms());
    show(&METRICS.rooms_open, relay.hub.rooms_open());
    HttpResponse::Ok()
        .content_type("text/plain; version=0.0.4; charset=utf-8")
        .body(METRICS.text())
}

impl ResponseError for Refused {
    fn status_code(&self) -> StatusCode {
        match self.code() {
            RefusalCode::NoSuchRoom => StatusCode::NOT_FOUND,
            RefusalCode::NotAllowed => StatusCode::FORBIDDEN,
            RefusalCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RefusalCode::TooFast => StatusCode::TOO_MANY_REQUESTS,
            RefusalCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::build(self.status_code()).json(self.report())
    }
}
