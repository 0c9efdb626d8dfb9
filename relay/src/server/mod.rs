//! The relay's life, from opening its store to stopping.

mod listen;
mod signals;
mod upgrade;
mod workers;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::rt;
use mancala_push::Services;
use tokio::time::{sleep, timeout};

use crate::config::Config;
use crate::http::AppState;
use crate::hub::{Alerts, CannotAlert, Hub};
use crate::quota::Quotas;
use crate::store::{CannotConnect, CannotOpen, Embedded, Notifications, Store, Valkey};

/// Stopping has two steps that may each take this long. Neither is needed to keep a move.
const STOP_STEP: Duration = Duration::from_millis(600);

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Listen(#[from] listen::CannotListen),
    #[error(transparent)]
    Folder(#[from] CannotOpen),
    #[error(transparent)]
    Valkey(#[from] CannotConnect),
    #[error(transparent)]
    Alerts(#[from] CannotAlert),
    #[error("this system names no data folder. Choose one with --data.")]
    NoDataFolder,
    #[error("the server failed: {0}")]
    Server(#[from] io::Error),
}

pub async fn run(config: Config) -> Result<(), RunError> {
    let stop_request = signals::stop_request()?;
    let max_sockets = listen::raise_open_file_limit();
    let (listener, bound) = listen::bind(config.listen)?;
    let (store, notifications) = open_store(&config).await?;
    let alerts = start_alerts(&config, &store).await?;

    let hub = Hub::new(store, alerts);
    let quotas = Quotas::new(config.address_limits(), max_sockets);
    let sweeper = rt::spawn(Arc::clone(&hub).sweep_loop());
    rt::spawn(prune_loop(Arc::clone(&quotas)));
    if let Some(notifications) = notifications {
        rt::spawn(Arc::clone(&hub).notification_loop(notifications));
    }

    let proxies = config.trusted_proxy.iter();
    let relay = AppState {
        hub: Arc::clone(&hub),
        quotas: Arc::clone(&quotas),
        allowed_origins: config.allow_origin,
        trusted_proxies: proxies.map(|proxy| proxy.to_canonical()).collect(),
    };
    let workers = config
        .workers
        .map_or_else(workers::default_count, usize::from);
    let mut server = rt::spawn(workers::start(listener, relay, workers)?);

    let rooms = hub.store().rooms();
    tracing::info!(address = %bound, rooms, max_sockets, "listening");
    let greeting = listen::greeting(bound, &listen::network_addresses());
    io::stdout().write_all(greeting.as_bytes()).ok();

    tokio::select! {
        ended = &mut server => return Ok(ended.map_err(io::Error::other)??),
        () = stop_request => tracing::info!("stopping"),
    }
    sweeper.abort();
    timeout(STOP_STEP, close_sockets(&hub, &quotas)).await.ok();
    timeout(STOP_STEP, hub.store().close()).await.ok();
    Ok(())
}

async fn open_store(config: &Config) -> Result<(Store, Option<Notifications>), RunError> {
    if let Some(url) = &config.valkey {
        let (valkey, notifications) = Valkey::connect(url, config.max_rooms).await?;
        return Ok((Store::Valkey(valkey), Some(notifications)));
    }
    let usual = || Some(dirs::data_local_dir()?.join("mancala"));
    let folder = config.data.clone().or_else(usual);
    let folder = folder.ok_or(RunError::NoDataFolder)?;
    let store = Embedded::open(&folder, config.max_rooms)?;
    tracing::info!(folder = %folder.display(), "opened the embedded store");
    Ok((Store::Embedded(store), None))
}

async fn start_alerts(config: &Config, store: &Store) -> Result<Option<Alerts>, CannotAlert> {
    let Some(contact) = config.push_contact.clone() else {
        return Ok(None);
    };
    let services = Services::with(config.push_origin.clone());
    Alerts::start(store, contact, services).await.map(Some)
}

async fn prune_loop(quotas: Arc<Quotas>) {
    loop {
        sleep(Duration::from_secs(30)).await;
        quotas.forget_idle(Instant::now());
    }
}

async fn close_sockets(hub: &Hub, quotas: &Quotas) {
    hub.close_all_sockets().await;
    while quotas.sockets() > 0 {
        sleep(Duration::from_millis(10)).await;
    }
}
