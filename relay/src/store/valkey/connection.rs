//! The one connection to Valkey, which carries commands and notifications both, and the task that keeps
//! it and this relay's lease alive.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use redis::aio::MultiplexedConnection;
use redis::{
    AsyncConnectionConfig, Client, ErrorKind, FromRedisValue, IntoConnectionInfo, ProtocolVersion,
    PushInfo, PushKind, RedisResult, Script, ScriptInvocation, Value,
};
use tokio::sync::{Notify, mpsc};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::error::CannotConnect;
use super::keys::{self, DEATHS, EXPIRIES, RELAYS, SAVES};
use super::notification::{Notification, Notifications};
use super::persistence;
use crate::limits::{Bucket, Rate};
use crate::store::types::{Down, Uptime};
use crate::store::watch::Watches;

const TIMEOUT: Duration = Duration::from_secs(3);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(1);
/// A relay that has been silent this long is dead, and its players are away.
const LEASE: Duration = Duration::from_secs(5);
const RETRY_EVERY: Duration = Duration::from_millis(250);
/// A lost connection fails thousands of commands at once, all for one reason.
const WARNINGS: Rate = Rate::new(3, Duration::from_secs(1));

static HEARTBEAT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("heartbeat.lua")));

pub struct ValkeyConnection {
    client: Client,
    /// This run of this relay, among all that share the store.
    relay: String,
    /// `None` while the store is down.
    connection: Mutex<Option<MultiplexedConnection>>,
    /// Brings the next heartbeat forward, when something suggests that it will fail.
    check_now: Arc<Notify>,
    notifications: mpsc::UnboundedSender<Notification>,
    pub watches: Arc<Watches>,
    pub uptime: Uptime,
    rooms: AtomicU64,
    deaths: AtomicU64,
    /// A heartbeat has been stored, so the store must remember one from now on.
    has_written: AtomicBool,
    /// Valkey was set to keep its data, so finding it empty is a fault that the host must see to.
    persists: AtomicBool,
    /// The last heartbeat found it empty.
    lost: AtomicBool,
    closed: AtomicBool,
    warnings: Mutex<Bucket>,
}

impl ValkeyConnection {
    pub async fn open(url: &str) -> Result<(Arc<Self>, Notifications), CannotConnect> {
        let (notifications, receiver) = mpsc::unbounded_channel();
        let connection = Arc::new(Self {
            client: client(url).map_err(CannotConnect::BadUrl)?,
            relay: Uuid::new_v4().simple().to_string(),
            connection: Mutex::default(),
            check_now: Arc::default(),
            notifications,
            watches: Arc::default(),
            uptime: Uptime::starting_now(),
            rooms: AtomicU64::default(),
            deaths: AtomicU64::default(),
            has_written: AtomicBool::default(),
            persists: AtomicBool::default(),
            lost: AtomicBool::default(),
            closed: AtomicBool::default(),
            warnings: Mutex::default(),
        });
        connection.connect().await.map_err(|error| {
            let address = connection.client.get_connection_info().addr();
            CannotConnect::Failed(Box::new(address.clone()), error)
        })?;
        tokio::spawn(Arc::clone(&connection).keep_alive());
        Ok((connection, receiver))
    }

    pub fn relay(&self) -> &str {
        &self.relay
    }

    pub fn rooms(&self) -> u64 {
        self.rooms.load(Ordering::Relaxed)
    }

    pub fn note_rooms(&self, rooms: u64) {
        self.rooms.store(rooms, Ordering::Relaxed);
    }

    pub async fn run<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> Result<T, Down> {
        let mut connection = self.connection()?;
        // Boxed, so that no socket's task has to be large enough to hold it.
        let answer = Box::pin(script.invoke_async(&mut connection)).await;
        answer.map_err(|error| {
            if self.warnings.lock().take(WARNINGS, Instant::now()) {
                tracing::warn!(%error, "Valkey did not carry out a command");
            }
            self.check_now.notify_one();
            Down
        })
    }

    /// A heartbeat writes, so this fails when Valkey answers but cannot store.
    pub async fn check(&self) -> Result<(), Down> {
        let heartbeat = self.heartbeat(&mut self.connection()?, LEASE).await;
        heartbeat.map_err(|_| Down)
    }

    /// Gives up the lease, so that other relays need not wait for it to run out.
    pub async fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
        let connection = self.connection.lock().take();
        if let Some(mut connection) = connection {
            self.heartbeat(&mut connection, Duration::ZERO).await.ok();
        }
    }

    fn connection(&self) -> Result<MultiplexedConnection, Down> {
        self.connection.lock().clone().ok_or(Down)
    }

    async fn keep_alive(self: Arc<Self>) {
        while !self.closed.load(Ordering::Relaxed) {
            if let Ok(mut connection) = self.connection() {
                match self.heartbeat(&mut connection, LEASE).await {
                    Ok(()) => drop(timeout(HEARTBEAT_EVERY, self.check_now.notified()).await),
                    Err(error) => {
                        tracing::error!(%error, "the store is down");
                        *self.connection.lock() = None;
                    }
                }
            } else if self.connect().await.is_ok() {
                self.uptime.note_recovery();
                self.catch_up();
            } else {
                sleep(RETRY_EVERY).await;
            }
        }
    }

    async fn connect(&self) -> RedisResult<()> {
        let (notifications, check_now) = (self.notifications.clone(), Arc::clone(&self.check_now));
        let watches = Arc::clone(&self.watches);
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT))
            .set_push_sender(move |push: PushInfo| {
                if push.kind == PushKind::Disconnection {
                    check_now.notify_one();
                } else if let Some((channel, text)) = read_message(&push) {
                    if channel == SAVES {
                        text.parse().map(|code| watches.note_saved(&code)).ok();
                    } else if let Ok(notification) = serde_json::from_str(text) {
                        notifications.send(notification).ok();
                    }
                }
                Ok::<(), Infallible>(())
            });
        let mut connection = self
            .client
            .get_multiplexed_async_connection_with_config(&config)
            .await?;
        connection.subscribe(keys::channel(&self.relay)).await?;
        connection.subscribe(SAVES).await?;
        self.heartbeat(&mut connection, LEASE).await?;
        let persists = persistence::check(&mut connection).await;
        self.persists.store(persists, Ordering::Relaxed);
        *self.connection.lock() = Some(connection);
        Ok(())
    }

    async fn heartbeat(
        &self,
        connection: &mut MultiplexedConnection,
        lease: Duration,
    ) -> RedisResult<()> {
        let must_be_used = self.persists.load(Ordering::Relaxed);
        let mut heartbeat = HEARTBEAT.key(&[RELAYS, DEATHS, EXPIRIES]);
        heartbeat
            .arg(&self.relay)
            .arg(lease.as_millis().to_string())
            .arg(must_be_used);
        let (deaths, rooms, used_before): (_, _, bool) = heartbeat.invoke_async(connection).await?;
        let lost = self.has_written.swap(true, Ordering::Relaxed) && !used_before;
        if !self.lost.swap(lost, Ordering::Relaxed) && lost {
            let advice = if must_be_used {
                "Bring its files back, restore a backup, or restart the relay to begin with no rooms"
            } else {
                "Set appendonly to yes, so that it keeps them"
            };
            tracing::error!("Valkey has lost its data, and with it the rooms. {advice}");
        }
        if lost && must_be_used {
            return Err((ErrorKind::Client, "Valkey is empty").into());
        }
        self.note_rooms(rooms);
        if self.deaths.swap(deaths, Ordering::Relaxed) != deaths {
            self.catch_up();
        }
        Ok(())
    }

    /// Another relay's end counts too, since one of an older release announces no saves.
    fn catch_up(&self) {
        self.notifications.send(Notification::CatchUp).ok();
        self.watches.note_all_saved();
    }
}

/// RESP3 is what lets notifications arrive on the connection that commands use.
fn client(url: &str) -> RedisResult<Client> {
    let info = url.into_connection_info()?;
    let settings = info.redis_settings().clone();
    Client::open(info.set_redis_settings(settings.set_protocol(ProtocolVersion::RESP3)))
}

/// A published message's channel and text.
fn read_message(push: &PushInfo) -> Option<(&str, &str)> {
    match (&push.kind, push.data.as_slice()) {
        (PushKind::Message, [Value::BulkString(channel), Value::BulkString(text)]) => {
            str::from_utf8(channel).ok().zip(str::from_utf8(text).ok())
        }
        _ => None,
    }
}
