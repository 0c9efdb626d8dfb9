//! Home pages that stay open: idle at first, and then with moves in their rooms.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use mancala_engine::Pit;
use mancala_protocol::{ClientMessage, Code, Pace, ServerMessage};
use serde::Serialize;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use uuid::Uuid;

use crate::OPENED_AT_ONCE;
use crate::api::{Api, TIMEOUT};
use crate::player::Player;
use crate::report::{Delays, tenths};
use crate::usage::Usage;

/// The app pings a socket that has been silent for this long.
const QUIET: Duration = Duration::from_secs(10);
const MOVE_EVERY: Duration = Duration::from_millis(10);

#[derive(Args)]
#[group(skip)]
pub struct Options {
    #[arg(value_name = "ADDR:PORT")]
    relay: SocketAddr,
    /// The relay's process (Linux only)
    #[arg(long)]
    pid: u32,
    /// Pages to keep open, each with a token of its own
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    pages: u32,
    /// Slow rooms on each page
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=50))]
    rooms: u8,
    /// How long the pages are left idle
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// Sowings to make after that, one at a time and each for another page
    #[arg(long, default_value_t = 500)]
    moves: usize,
}

#[derive(Serialize)]
struct Report {
    pages: u32,
    kib_per_page: f64,
    resident_mib: f64,
    idle_percent_of_a_core: f64,
    #[serde(flatten)]
    delays: Delays,
}

struct Owner {
    token: String,
    codes: Vec<Code>,
}

pub async fn run(options: Options) -> Result<String> {
    let (api, relay, pid) = (Api::new(), options.relay, [options.pid]);
    let owners: Vec<_> = stream::iter(0..options.pages)
        .map(|_| make_rooms(&api, relay, options.rooms))
        .buffer_unordered(OPENED_AT_ONCE)
        .try_collect()
        .await?;

    let closed = Usage::of(&pid)?;
    let (news, mut heard) = unbounded_channel();
    stream::iter(owners.iter().map(Ok))
        .try_for_each_concurrent(OPENED_AT_ONCE, async |owner| {
            let page = timeout(TIMEOUT, open(relay, owner)).await;
            tokio::spawn(listen(page.context("a page never opened")??, news.clone()));
            anyhow::Ok(())
        })
        .await?;

    let before = Usage::of(&pid)?;
    sleep(Duration::from_secs(options.seconds)).await;
    let after = Usage::of(&pid)?;
    if let Ok(news) = heard.try_recv() {
        bail!("an idle page heard of room {}", news?);
    }

    let mut delays = Vec::new();
    for Owner { token, codes } in owners.iter().take(options.moves) {
        let (sent, pit) = (Instant::now(), Pit::ALL[0]);
        let sow = api.command(
            relay,
            &codes[0],
            token,
            ClientMessage::Sow {
                game: 1,
                ply: 0,
                pit,
            },
        );
        let hear = async {
            let code = timeout(TIMEOUT, heard.recv())
                .await?
                .context("no page is left")??;
            ensure!(code == codes[0], "the wrong page heard of a sowing");
            Ok(sent.elapsed())
        };
        delays.push(tokio::try_join!(sow, hear)?.1);
        sleep_until(sent + MOVE_EVERY).await;
    }

    let idle_micros = after.cpu_micros - before.cpu_micros;
    Ok(serde_json::to_string(&Report {
        pages: options.pages,
        kib_per_page: tenths((after.resident_kib - closed.resident_kib) / f64::from(options.pages)),
        resident_mib: tenths(after.resident_kib / 1024.0),
        idle_percent_of_a_core: tenths(idle_micros / 10_000.0 / options.seconds as f64),
        delays: Delays::new(delays),
    })?)
}

async fn make_rooms(api: &Api, relay: SocketAddr, rooms: u8) -> Result<Owner> {
    let token = Uuid::new_v4().to_string();
    let codes = try_join_all((0..rooms).map(|_| api.make_room(relay, &token, Pace::Slow))).await?;
    Ok(Owner { token, codes })
}

async fn open(relay: SocketAddr, Owner { token, codes }: &Owner) -> Result<Player> {
    let mut page = Player::open(relay, "seats/socket").await?;
    let watch = ClientMessage::Watch {
        token: token.clone(),
        codes: codes.clone(),
    };
    page.send(&watch).await?;
    match page.next().await? {
        ServerMessage::Seats(seats) if seats.rooms.len() == codes.len() => Ok(page),
        other => bail!("a page was sent {other:?}"),
    }
}

/// Passes on the code of each room that has been sown in, until the page fails.
async fn listen(mut page: Player, news: UnboundedSender<Result<Code>>) {
    loop {
        let heard = match timeout(QUIET, page.next()).await {
            Err(_) => page.send(&ClientMessage::Ping).await,
            Ok(Ok(ServerMessage::Seats(seats))) => {
                let mut rooms = seats.rooms.into_iter();
                let sown = rooms.find(|room| room.moves.as_ref().is_some_and(|m| !m.is_empty()));
                let code = sown.map(|room| room.code).context("a list came unchanged");
                news.send(code).ok();
                Ok(())
            }
            Ok(other) => other.map(drop),
        };
        if let Err(error) = heard {
            news.send(Err(error)).ok();
            return;
        }
    }
}
