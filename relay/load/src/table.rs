//! Two players, who make a room and play random games in it.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use mancala_engine::{BySide, Side};
use mancala_protocol::{ClientMessage, Pace, Phase, RoomView};
use tokio::time::{Instant, sleep_until, timeout};
use tokio::try_join;
use uuid::Uuid;

use crate::api::{Api, TIMEOUT};
use crate::player::Player;

pub struct Table {
    players: BySide<Player>,
    room: RoomView,
}

#[derive(Default)]
pub struct Outcome {
    /// For each sowing, the time from sending it until the rival's socket had it.
    pub delays: Vec<Duration>,
    /// What ended play early.
    pub error: Option<Error>,
}

impl Table {
    pub async fn open(api: &Api, hosts: SocketAddr, guests: SocketAddr) -> Result<Self> {
        let token = Uuid::new_v4().to_string();
        let code = api.make_room(hosts, &token, Pace::Live).await?;
        let open = async {
            let mut south = Player::join(hosts, &code, token).await?;
            let north = Player::join(guests, &code, Uuid::new_v4().to_string()).await?;
            let guest_is_in = |r: &RoomView| r.players.north.as_ref().is_some_and(|p| p.online);
            south.until(guest_is_in).await?;
            south.send(&ClientMessage::Start).await?;
            let room = south.until(|room| room.phase == Phase::Playing).await?;
            let players = BySide { south, north };
            Ok(Self { players, room })
        };
        timeout(TIMEOUT, open)
            .await
            .context("a room never opened")?
    }

    /// Sows on a fixed schedule, so that a slow answer does not thin out the load.
    pub async fn play(mut self, seed: u64, every: Duration, until: Instant) -> (Self, Outcome) {
        let (mut random, mut outcome) = (fastrand::Rng::with_seed(seed), Outcome::default());
        let mut due = Instant::now() + every.mul_f64(random.f64());
        while due < until && outcome.error.is_none() {
            match self.sow_at(due, &mut random).await {
                Ok(delay) => outcome.delays.push(delay),
                Err(error) => outcome.error = Some(error),
            }
            due += every;
        }
        (self, outcome)
    }

    async fn sow_at(&mut self, due: Instant, random: &mut fastrand::Rng) -> Result<Duration> {
        let BySide { south, north } = &mut self.players;
        let listen = async { try_join!(south.until(|_| false), north.until(|_| false)) };
        tokio::select! {
            () = sleep_until(due) => {}
            failure = listen => drop(failure?),
        }
        let sown = timeout(TIMEOUT, self.sow(random)).await;
        sown.context("a sowing never arrived")?
    }

    async fn sow(&mut self, random: &mut fastrand::Rng) -> Result<Duration> {
        if self.room.phase == Phase::Over {
            self.rematch().await?;
        }
        let (position, game, ply) = (self.room.position, self.room.game, self.room.moves.len());
        let mover = position.to_move().context("nobody is to move")?;
        let pits: Vec<_> = position.legal_pits().collect();
        let pit = random.choice(pits).context("no pit has seeds")?;

        let sent = Instant::now();
        let sow = ClientMessage::Sow { game, ply, pit };
        self.players[mover].send(&sow).await?;
        let arrived = |room: &RoomView| room.game == game && room.moves.len() > ply;
        let BySide { south, north } = &mut self.players;
        let (sower, rival) = match mover {
            Side::South => (south, north),
            Side::North => (north, south),
        };
        self.room = tokio::select! {
            room = rival.until(arrived) => room?,
            refused = sower.until(|_| false) => refused?,
        };
        let delay = sent.elapsed();
        let expected = position.after(pit)?;
        ensure!(self.room.position == expected, "the position is wrong");
        Ok(delay)
    }

    async fn rematch(&mut self) -> Result<()> {
        let game = self.room.game;
        for side in Side::BOTH {
            let rematch = ClientMessage::Rematch { game };
            self.players[side].send(&rematch).await?;
        }
        self.room = self.players.south.until(|room| room.game > game).await?;
        Ok(())
    }
}
