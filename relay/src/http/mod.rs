//! The routes.

mod body;
mod client;
mod cors;
mod handshake;
mod origin;
mod proxy;
mod rooms;
mod seats;
mod state;
mod task;

use actix_web::http::{StatusCode, header};
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::{HttpResponse, ResponseError, web};
use mancala_protocol::{PushKey, RefusalCode};
use prometheus_client::encoding::prometheus_text;

pub use origin::Origin;
pub use state::AppState;

use crate::metrics::{METRICS, show};
use crate::refused::Refused;

pub fn routes(config: &mut web::ServiceConfig) {
    let api = web::scope("/api")
        .service(web::resource("/v1/rooms").post(rooms::make))
        .service(web::resource("/v1/rooms/{code}").get(rooms::summary))
        .service(web::resource("/v1/rooms/{code}/socket").get(handshake::open_room_socket))
        .service(web::resource("/v1/rooms/{code}/commands").post(seats::command))
        .service(web::resource("/v1/rooms/{code}/handover").post(seats::hand_over))
        .service(web::resource("/v1/seats").post(seats::list))
        .service(web::resource("/v1/seats/socket").get(handshake::open_seats_socket))
        .service(web::resource("/v1/push").get(push_key))
        .default_service(web::to(no_such_route))
        .wrap(from_fn(cors::guard))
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

async fn app(relay: web::Data<AppState>, request: actix_web::HttpRequest) -> HttpResponse {
    proxy::check_prefix(&request);
    crate::assets::serve(&request, relay.own_host(&request)).await
}

async fn no_such_route() -> HttpResponse {
    HttpResponse::NotFound().json(Refused::NoSuchRoute.report())
}

async fn push_key(relay: web::Data<AppState>) -> HttpResponse {
    match relay.hub.push_key() {
        Some(key) => HttpResponse::Ok().json(PushKey::new(key)),
        None => HttpResponse::NotFound().json(Refused::AlertsOff.report()),
    }
}

async fn healthz(relay: web::Data<AppState>) -> Result<&'static str, Refused> {
    relay.hub.store().check().await?;
    Ok("ok\n")
}

async fn metrics(relay: web::Data<AppState>) -> HttpResponse {
    let store = relay.hub.store();
    show(&METRICS.store_up, store.check().await.is_ok());
    show(&METRICS.rooms_stored, store.rooms());
    show(&METRICS.rooms_open, relay.hub.rooms_open());
    HttpResponse::Ok()
        .content_type(prometheus_text::CONTENT_TYPE)
        .body(METRICS.text())
}

impl ResponseError for Refused {
    fn status_code(&self) -> StatusCode {
        match self.code() {
            RefusalCode::NoSuchRoom => StatusCode::NOT_FOUND,
            RefusalCode::NotAllowed => StatusCode::FORBIDDEN,
            RefusalCode::NotYourTurn | RefusalCode::IllegalMove | RefusalCode::StaleMove => {
                StatusCode::CONFLICT
            }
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
