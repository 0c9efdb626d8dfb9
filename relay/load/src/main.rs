//! Measures relays under load. `docs/performance.md` has the method.

mod alerts;
mod api;
mod games;
mod homes;
mod player;
mod report;
mod table;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

const OPENED_AT_ONCE: usize = 100;

/// Plays many games at once on a relay, and prints what it measured as one line of JSON.
///
/// Start the relay with --no-address-limits.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true
)]
struct Options {
    #[command(flatten)]
    games: games::Options,
    #[command(subcommand)]
    other: Option<Other>,
}

#[derive(Subcommand)]
enum Other {
    /// Keeps many Home pages open, and moves in their rooms
    Homes(homes::Options),
    /// Starts a relay and a stand-in push service, and times moves until their alerts arrive
    Alerts(alerts::Options),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let (line, is_sound) = match options.other {
        None => games::run(options.games).await?,
        Some(Other::Homes(options)) => (homes::run(options).await?, true),
        Some(Other::Alerts(options)) => (alerts::run(options).await?, true),
    };
    writeln!(io::stdout(), "{line}")?;
    Ok(u8::from(!is_sound).into())
}
