//! Sending turn alerts. Only the relay that saved a change sends its alert, from a task of its own.
//!
//! A locked phone's socket stays open and says nothing. So when the player seems to be looking, the
//! alert is held back while their sockets are probed, and goes out after all if none answers.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use mancala_protocol::Code;
use mancala_push::{BadKey, Contact, Key, Outcome, Sender, Services, Subscription};
use parking_lot::Mutex;
use tokio::time::sleep;

use super::open_room::OpenRoom;
use super::{Hub, storage};
use crate::json;
use crate::metrics::count_alert;
use crate::refused::Refused;
use crate::room::{Command, DueAlert, Room, TokenHash};
use crate::store::{Down, Probe, Store};

const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum CannotAlert {
    #[error("{0}. Restore the store from a backup, or leave out --push-contact.")]
    Key(#[from] BadKey),
    #[error("the key for turn alerts cannot be stored. The log says why the store is down.")]
    Store,
    #[error(
        "turn alerts cannot be sent: {0}. Install the system's certificate authorities, or name a \
         file of them in SSL_CERT_FILE."
    )]
    Sender(#[from] io::Error),
}

pub struct Alerts {
    sender: Sender,
    secret: String,
    /// Alerts that wait for an answer to a probe, with the version of the room that each is about.
    held_back: Mutex<HashMap<(Code, TokenHash), u64>>,
}

impl Alerts {
    pub async fn start(
        store: &Store,
        contact: Contact,
        services: Services,
    ) -> Result<Self, CannotAlert> {
        let kept = store.keep_push_key(Key::new_secret()?).await;
        let secret = kept.map_err(|Down| CannotAlert::Store)?;
        Ok(Self {
            sender: Sender::start(Key::from_secret(&secret)?, contact, services)?,
            secret,
            held_back: Mutex::default(),
        })
    }

    /// A Valkey that was emptied gets the key back, so that relays started later agree with this one.
    pub(super) async fn restore_key(&self, store: &Store) {
        let kept = store.keep_push_key(self.secret.clone()).await;
        if kept.is_ok_and(|kept| kept != self.secret) {
            tracing::error!(
                "the store has another key for turn alerts. Restart this relay to use it"
            );
        }
    }
}

impl Hub {
    pub fn push_key(&self) -> Option<String> {
        Some(self.alerts.as_ref()?.sender.public_key())
    }

    pub(super) fn require_reachable(&self, subscription: &Subscription) -> Result<(), Refused> {
        let alerts = self.alerts.as_ref().ok_or(Refused::AlertsOff)?;
        let allowed = alerts.sender.services().allow(subscription);
        allowed.then_some(()).ok_or(Refused::ForeignEndpoint)
    }

    /// Sets off the alert, if there is one, for the change that `actor` has just made to `before`.
    pub(super) fn alert(self: &Arc<Self>, open: &OpenRoom, before: &Room, actor: TokenHash) {
        let (Some(alerts), Ok(room)) = (&self.alerts, open.replica.room()) else {
            return;
        };
        let code = open.replica.code();
        let Some(due) = room.alert_after(before, actor, code) else {
            return;
        };
        let (hub, version) = (Arc::clone(self), room.version());
        if open.replica.presence().is_looking(due.to) {
            let seat = (code.clone(), due.to);
            alerts.held_back.lock().insert(seat, version);
            open.probe(&Probe::new(code.clone(), due.to));
            tokio::spawn(async move { hub.send_unless_seen(due, version).await });
        } else {
            tokio::spawn(async move { hub.send(due).await });
        }
    }

    /// A socket that is looking has answered `probe`.
    pub(super) async fn note_seen(&self, probe: Probe) {
        if let (Some(shared), Some(_)) = (self.store.shared(), &probe.relay) {
            shared.answer_probe(probe).await.ok();
        } else if let Some(alerts) = &self.alerts {
            alerts.held_back.lock().remove(&(probe.code, probe.who));
        }
    }

    async fn send_unless_seen(self: &Arc<Self>, due: DueAlert, version: u64) -> Option<()> {
        let (alerts, code) = (self.alerts.as_ref()?, &due.alert.code);
        if let Some(shared) = self.store.shared() {
            shared.probe(Probe::new(code.clone(), due.to)).await.ok();
        }
        sleep(PROBE_TIMEOUT).await;
        let seat = (code.clone(), due.to);
        let unseen = {
            let mut held_back = alerts.held_back.lock();
            held_back.get(&seat) == Some(&version) && held_back.remove(&seat).is_some()
        };
        if unseen && self.still_owes(&due).await {
            return self.send(due).await;
        }
        count_alert("unneeded");
        None
    }

    /// With the store down, an alert too many is better than one too few.
    async fn still_owes(&self, due: &DueAlert) -> bool {
        let Ok(bytes) = self.store.load(&due.alert.code).await else {
            return true;
        };
        let decode = |bytes: &[u8]| Room::decode(bytes, None);
        storage::read(&due.alert.code, bytes.as_deref(), decode)
            .is_ok_and(|room| room.still_owes(due))
    }

    async fn send(self: &Arc<Self>, due: DueAlert) -> Option<()> {
        let (sender, code) = (&self.alerts.as_ref()?.sender, &due.alert.code);
        let text = json::write(&due.alert);
        let outcome = sender.send(due.subscription.clone(), code.as_str(), text);
        count_alert(match outcome.await {
            Outcome::Delivered => "delivered",
            Outcome::Gone => {
                let forget = Command::ForgetSubscription(Box::new(due.subscription));
                // If this fails, the next alert finds it gone again.
                Box::pin(self.act_unseen(code, due.to, &forget)).await.ok();
                "gone"
            }
            Outcome::Refused(status) => {
                tracing::debug!(status, "a push service refused an alert");
                "refused"
            }
            Outcome::Failed => "failed",
            Outcome::Replaced => "replaced",
            Outcome::Dropped => "dropped",
        });
        Some(())
    }
}
