//! The hub's background tasks.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use mancala_protocol::Code;
use tokio::time::sleep;

use super::mailbox::Mail;
use super::replica::Replica;
use super::{Hub, SharedRoom};
use crate::clock::Time;
use crate::store::{Notification, Notifications, Probe};

const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// Keeps a catch-up of every room from queueing ahead of players' moves.
const ROOMS_AT_ONCE: usize = 128;

impl Hub {
    /// Syncs the rooms that need it, and lets those that nobody has open leave memory.
    pub async fn sweep_loop(self: Arc<Self>) {
        loop {
            sleep(SWEEP_EVERY).await;
            let (now, mut due) = (Time::now(), Vec::new());
            let up_for = self.store.up_for();
            self.open.lock().retain(|_, room| {
                if room
                    .try_lock()
                    .is_ok_and(|room| room.needs_sync(now, up_for))
                {
                    due.push(Arc::clone(room));
                }
                Arc::strong_count(room) > 1
            });
            self.sync(due, |_| {}).await;
        }
    }

    /// Handles the notifications from other relays.
    pub async fn notification_loop(self: Arc<Self>, mut notifications: Notifications) {
        while let Some(notification) = notifications.recv().await {
            tokio::spawn(Arc::clone(&self).handle_notification(notification));
        }
    }

    /// Asks every socket to close.
    pub async fn close_all_sockets(&self) {
        self.stop.send_replace(true);
        for room in self.all() {
            room.lock().await.dismiss(&Mail::Stopping);
        }
    }

    /// Ends when sockets are asked to close, for those that are in no room.
    pub async fn stopping(&self) {
        self.stop.subscribe().wait_for(|&stop| stop).await.ok();
    }

    async fn handle_notification(self: Arc<Self>, notification: Notification) {
        match notification {
            Notification::CatchUp => {
                if let Some(alerts) = &self.alerts {
                    alerts.restore_key(&self.store).await;
                }
                self.sync(self.all(), Replica::mark_unannounced).await;
            }
            Notification::ClaimDeclined { code, claimant } => {
                if let Some(room) = self.find(&code) {
                    room.lock().await.post_claim_declined(claimant);
                }
            }
            Notification::Probe(probe) => {
                if let Some(room) = self.find(&probe.code) {
                    room.lock().await.probe(&probe);
                }
            }
            Notification::Seen { code, who } => self.note_seen(Probe::new(code, who)).await,
            Notification::Changed { code } => {
                if let Some(room) = self.find(&code) {
                    self.sync_room(room, Replica::mark_stale).await;
                }
            }
            Notification::Reaction {
                code,
                from,
                reaction,
            } => {
                if let Some(room) = self.find(&code) {
                    room.lock().await.broadcast_reaction(from, reaction);
                }
            }
        }
    }

    async fn sync(&self, rooms: Vec<SharedRoom>, mark: fn(&mut Replica)) {
        stream::iter(rooms)
            .for_each_concurrent(ROOMS_AT_ONCE, |room| self.sync_room(room, mark))
            .await;
    }

    async fn sync_room(&self, room: SharedRoom, mark: fn(&mut Replica)) {
        let mut room = room.lock().await;
        mark(&mut room.replica);
        room.sync(&self.store).await;
    }

    fn find(&self, code: &Code) -> Option<SharedRoom> {
        self.open.lock().get(code).cloned()
    }

    fn all(&self) -> Vec<SharedRoom> {
        self.open.lock().values().cloned().collect()
    }
}
