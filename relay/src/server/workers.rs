//! The threads that serve connections.

use std::io;
use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use actix_http::HttpService;
use actix_server::Server;
use actix_service::{apply_fn_factory, map_config};
use actix_web::dev::AppConfig;
use actix_web::{App, web};

use super::upgrade;
use crate::http::{self, AppState};
use crate::limits::REQUEST_TIMEOUT;

const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// Waking a thread costs more than handling a move, so fewer and busier threads are cheaper.
pub fn default_count() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2).min(256))
}

/// What actix-web's `HttpServer` would set up, but for the handling of upgrades.
pub fn start(listener: TcpListener, relay: AppState, workers: usize) -> io::Result<Server> {
    let relay = web::Data::new(relay);
    let service = move || {
        let app = || {
            let app = App::new().app_data(relay.clone()).configure(http::routes);
            map_config(app, |()| AppConfig::default())
        };
        let upgrades = apply_fn_factory(app(), upgrade::take_over);
        HttpService::build()
            .tcp_nodelay(true)
            .client_request_timeout(REQUEST_TIMEOUT)
            .client_disconnect_timeout(DISCONNECT_TIMEOUT)
            .upgrade(upgrades)
            .h1(app())
            .tcp()
    };
    let server = Server::build().disable_signals().workers(workers);
    Ok(server.listen("relay", listener, service)?.run())
}
