//! The Mancala relay. It checks each move, stores it, and only then tells the room.
//!
//! `room` decides, `store` keeps, and `hub` joins the two to the sockets. The rest is the edge.

mod assets;
mod clock;
mod config;
mod http;
mod hub;
mod json;
mod limits;
mod metrics;
mod quota;
mod refused;
mod room;
mod server;
mod socket;
mod store;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use config::Config;

fn main() -> ExitCode {
    let config = Config::parse();
    start_logging(config.log);
    match actix_web::rt::System::new().block_on(server::run(config)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            writeln!(io::stderr(), "error: {failure}").ok();
            ExitCode::FAILURE
        }
    }
}

/// One JSON object a line. Libraries are heard only where clients cannot make them talk.
fn start_logging(level: LevelFilter) {
    let targets = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), level)
        .with_target("actix_server", level.min(LevelFilter::WARN));
    let lines = tracing_subscriber::fmt::layer()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false);
    let logger = tracing_subscriber::registry().with(lines).with(targets);
    logger.init();
}
