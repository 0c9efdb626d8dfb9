//! The time from a move until a push service has its alert.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use mancala_engine::Pit;
use mancala_protocol::{Alert, ClientMessage, Pace};
use mancala_push::stand_in::StandIn;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::api::{Api, TIMEOUT};
use crate::player::Player;
use crate::report::Delays;

/// Long enough that no save waits to share a sync with the one before.
const PAUSE: Duration = Duration::from_millis(20);

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The relay's program, which is started here since it must be told of the stand-in
    program: PathBuf,
    /// Sowings to time, one at a time and each in a room of its own
    #[arg(long, default_value_t = 500)]
    moves: usize,
    /// More flags for the relay, such as --valkey
    #[arg(last = true)]
    flags: Vec<String>,
}

struct Relay(Child);

impl Drop for Relay {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub async fn run(options: Options) -> Result<String> {
    let (service, api, folder) = (StandIn::start(), Api::new(), tempfile::tempdir()?);
    let (_running, relay) = start(&options, &service, folder.path())?;
    let mut delays = Vec::new();
    for _ in 0..options.moves {
        let delay = timeout(TIMEOUT, time_one(&api, relay, &service)).await;
        delays.push(delay.context("the relay stopped answering")??);
    }
    Ok(serde_json::to_string(&Delays::new(delays))?)
}

fn start(options: &Options, service: &StandIn, folder: &Path) -> Result<(Relay, SocketAddr)> {
    let mut command = Command::new(&options.program);
    command
        .args([
            "--listen",
            "127.0.0.1:0",
            "--no-address-limits",
            "--log",
            "warn",
        ])
        .args(["--push-contact", "mailto:load@example.org"])
        .args(["--push-origin", service.origin(), "--data"])
        .arg(folder)
        .args(&options.flags);
    let started = command.stdout(Stdio::piped()).spawn();
    let mut relay = Relay(started.context("cannot start the relay")?);
    let output = relay.0.stdout.take().context("the relay has no output")?;
    let greeting = BufReader::new(output).lines().next();
    let greeting = greeting.context("the relay ended")??;
    let port = greeting.rsplit(':').next().unwrap_or_default().parse()?;
    Ok((relay, SocketAddr::from(([127, 0, 0, 1], port))))
}

/// The guest subscribes and goes away, and the host sows.
async fn time_one(api: &Api, relay: SocketAddr, service: &StandIn) -> Result<Duration> {
    let [host, guest] = [(); 2].map(|()| Uuid::new_v4().to_string());
    let (code, device) = (
        api.make_room(relay, &host, Pace::Slow).await?,
        service.subscribe(),
    );
    let mut north = Player::join(relay, &code, guest.clone()).await?;
    north.until(|_| true).await?;
    let subscription = serde_json::from_value(device.json())?;
    api.command(relay, &code, &guest, ClientMessage::Notify { subscription })
        .await?;
    drop(north);
    let mut south = Player::join(relay, &code, host).await?;
    south
        .until(|room| {
            room.players
                .north
                .as_ref()
                .is_some_and(|guest| !guest.online)
        })
        .await?;
    sleep(PAUSE).await;

    let (sent, pit) = (Instant::now(), Pit::ALL[0]);
    south
        .send(&ClientMessage::Sow {
            game: 1,
            ply: 0,
            pit,
        })
        .await?;
    let push = device.next();
    let alert: Alert = serde_json::from_str(&push.text)?;
    ensure!(alert.code == code, "the alert names another room");
    Ok(push.at - sent)
}
