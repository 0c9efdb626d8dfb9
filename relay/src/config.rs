//! The command line.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{Parser, value_parser};
use mancala_push::Contact;
use tracing::level_filters::LevelFilter;

use crate::http::Origin;
use crate::hub::MAX_ROOMS;
use crate::limits::{AddressLimits, Rate};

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

    /// Keep rooms in Valkey or Redis instead, where several relays can share them.
    /// redis://host:port, or rediss:// for TLS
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

    /// Turn on turn alerts, with this mailto: or https: address for push services to write to
    #[arg(long, env = "MANCALA_PUSH_CONTACT", value_name = "URL")]
    pub push_contact: Option<Contact>,

    /// A push service to allow beside those of Chrome, Firefox, Safari and Edge. Repeat it, or use
    /// commas, for several
    #[arg(long, env = "MANCALA_PUSH_ORIGIN", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',')]
    pub push_origin: Vec<mancala_push::Origin>,

    /// Turn off the limits on each client address, for load tests
    #[arg(long, env = "MANCALA_NO_ADDRESS_LIMITS", value_parser = BoolishValueParser::new())]
    no_address_limits: bool,

    /// Rooms that one address may make: so many at once, then so many a minute
    #[arg(long, env = "MANCALA_ADDRESS_ROOMS", value_name = "BURST:PER_MINUTE")]
    #[arg(default_value = "1200:10", value_parser = rate)]
    address_rooms: Rate,

    /// Wrong codes that one address may try
    #[arg(
        long,
        env = "MANCALA_ADDRESS_WRONG_CODES",
        value_name = "BURST:PER_MINUTE"
    )]
    #[arg(default_value = "150:10", value_parser = rate)]
    address_wrong_codes: Rate,

    /// Look-ups of a player's own rooms, and commands without a socket, from one address
    #[arg(
        long,
        env = "MANCALA_ADDRESS_SEAT_QUERIES",
        value_name = "BURST:PER_MINUTE"
    )]
    #[arg(default_value = "3000:1200", value_parser = rate)]
    address_seat_queries: Rate,

    /// Sockets that one address may have open. Players who come back to a seat may double it
    #[arg(long, env = "MANCALA_ADDRESS_SOCKETS", value_name = "N")]
    #[arg(default_value = "3000")]
    address_sockets: NonZeroUsize,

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

impl Config {
    pub const fn address_limits(&self) -> AddressLimits {
        if self.no_address_limits {
            return AddressLimits::NONE;
        }
        AddressLimits {
            rooms: self.address_rooms,
            wrong_codes: self.address_wrong_codes,
            seat_queries: self.address_seat_queries,
            sockets: self.address_sockets.get(),
        }
    }
}

fn rate(text: &str) -> Result<Rate, &'static str> {
    let number = |text: &str| text.parse().ok().filter(|n| (1..=1_000_000).contains(n));
    let numbers = text
        .split_once(':')
        .and_then(|(a, b)| number(a).zip(number(b)));
    let (burst, per_minute) =
        numbers.ok_or("it should be two numbers from 1 to 1000000, such as 150:10")?;
    Ok(Rate::new(burst, Duration::from_mins(1) / per_minute))
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(Iterator::min);
    found.ok_or("it should be an address and a port, such as 127.0.0.1:8080")
}
