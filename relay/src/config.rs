//! The command line.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Parser, value_parser};
use tracing::level_filters::LevelFilter;

use crate::http::Origin;
use crate::hub::MAX_ROOMS;

/// Serves the Mancala app, and keeps its online rooms.
#[derive(Parser)]
#[command(name = "mancala-relay", version)]
pub struct Config {
    /// Where to listen. 0.0.0.0:8080 lets in other devices on the network
    #[arg(long, env = "MANCALA_LISTEN", value_name = "ADDR:PORT")]
    #[arg(default_value = "127.0.0.1:8080", value_parser = socket_address)]
    pub listen: SocketAddr,

    /// The folder for rooms [default: "mancala" in the platform's data folder]
    #[arg(long, env = "MANCALA_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,

    /// Keep rooms in Valkey or Redis instead, where several relays can share them
    #[arg(
        long,
        env = "MANCALA_VALKEY",
        value_name = "URL",
        hide_env_values = true
    )]
    pub valkey: Option<String>,

    /// Another origin whose pages may use this relay. Repeat it, or use commas, for several
    #[arg(long, env = "MANCALA_ALLOW_ORIGIN", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',')]
    pub allow_origin: Vec<Origin>,

    /// A peer whose X-Forwarded-For is believed. Repeat it, or use commas, for several
    #[arg(long, env = "MANCALA_TRUSTED_PROXY", value_name = "ADDR")]
    #[arg(value_delimiter = ',')]
    pub trusted_proxy: Vec<IpAddr>,

    /// Turn off the limits on each client address, for load tests
    #[arg(long, env = "MANCALA_NO_ADDRESS_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_address_limits: bool,

    /// Make no new room while this many are stored
    #[arg(long, env = "MANCALA_MAX_ROOMS", value_name = "N")]
    #[arg(default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..=MAX_ROOMS))]
    pub max_rooms: u64,

    /// Threads that serve connections [default: half of the cores]
    #[arg(long, env = "MANCALA_WORKERS", value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    pub workers: Option<u16>,

    /// The least important events to log: off, error, warn, info or debug
    #[arg(
        long,
        env = "MANCALA_LOG",
        value_name = "LEVEL",
        default_value = "info"
    )]
    pub log: LevelFilter,
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(Iterator::min);
    found.ok_or("it should be an address and a port, such as 127.0.0.1:8080")
}
