//! Many games at once, on relays that are already running.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use futures_util::{StreamExt, TryStreamExt, stream};
use mancala_protocol::Pace;
use tokio::task::JoinSet;
use tokio::time::Instant;
use uuid::Uuid;

use crate::OPENED_AT_ONCE;
use crate::api::Api;
use crate::report::Report;
use crate::table::Table;
use crate::usage::Usage;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The relay. With several, the two players of each room are on different ones
    #[arg(value_name = "ADDR:PORT", required = true)]
    relays: Vec<SocketAddr>,
    /// Rooms to play in, with two sockets each
    #[arg(long, default_value_t = 500)]
    rooms: usize,
    /// How long to play for
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(..=86_400))]
    seconds: u64,
    /// Milliseconds from one sowing in a room to the next
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(1..=60_000))]
    every: u64,
    /// Rooms to make first and leave empty, to fill the store
    #[arg(long, default_value_t = 0)]
    idle_rooms: usize,
    /// A relay's process, to measure its CPU time and memory (Linux only). Repeat it to sum several
    #[arg(long)]
    pid: Vec<u32>,
}

/// The report, and whether every game went without an error.
pub async fn run(options: Options) -> Result<(String, bool)> {
    let api = Api::new();
    let relay = |n: usize| options.relays[n % options.relays.len()];

    stream::iter((0..options.idle_rooms).map(Ok))
        .try_for_each_concurrent(OPENED_AT_ONCE, async |n| {
            let token = Uuid::new_v4().to_string();
            api.make_room(relay(n), &token, Pace::Live).await.map(drop)
        })
        .await?;

    let idle = Usage::of(&options.pid)?;
    let tables: Vec<Table> = stream::iter(0..options.rooms)
        .map(|n| Table::open(&api, relay(n), relay(n + 1)))
        .buffer_unordered(OPENED_AT_ONCE)
        .try_collect()
        .await?;

    let before = Usage::of(&options.pid)?;
    let until = Instant::now() + Duration::from_secs(options.seconds);
    let every = Duration::from_millis(options.every);
    let games = tables.into_iter().zip(0..);
    let games: JoinSet<_> = games
        .map(|(table, seed)| table.play(seed, every, until))
        .collect();
    // The tables come back, so that their sockets are still open when memory is read.
    let (_tables, outcomes): (Vec<_>, Vec<_>) = games.join_all().await.into_iter().unzip();
    let after = Usage::of(&options.pid)?;

    let errors: Vec<_> = outcomes.iter().filter_map(|o| o.error.as_ref()).collect();
    if let Some(error) = errors.first() {
        writeln!(io::stderr(), "The first error: {error:#}")?;
    }
    let delays = outcomes.iter().flat_map(|o| o.delays.iter().copied());
    let mut report = Report::new(options.rooms, errors.len(), delays.collect());
    if !options.pid.is_empty() {
        report.add_usage(idle, before, after);
    }
    Ok((serde_json::to_string(&report)?, errors.is_empty()))
}
