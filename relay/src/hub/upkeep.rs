//! What the hub does unasked.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use mancala_protocol::Code;
use tokio::time::sleep;

use super::open_room::OpenRoom;
use super::{Hub, Mail, SharedRoom};
use crate::clock::Time;
use crate::store::{Notice, Notices};

const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// Keeps a catch-up of every room from queueing ahead of players' moves.
const ROOMS_AT_ONCE: usize = 128;

impl Hub {
    /// Tends the rooms that need it, and lets those that nobody has open leave memory.
    pub async fn keep_sweeping(self: Arc<Self>) {
        loop {
            sleep(SWEEP_EVERY).await;
            let (now, mut due) = (Time::now(), Vec::new());
            self.open.lock().retain(|_, room| {
                if room.try_lock().is_ok_and(|room| room.needs_tending(now)) {
                    due.push(Arc::clone(room));
                }
                Arc::strong_count(room) > 1
            });
            self.tend(due, |_| {}).await;
        }
    }

    /// Acts on the news from other relays.
    pub async fn keep_listening(self: Arc<Self>, mut notices: Notices) {
        while let Some(notice) = notices.recv().await {
            tokio::spawn(Arc::clone(&self).heed(notice));
        }
    }

    /// Asks every socket to close.
    pub async fn send_everyone_away(&self) {
        for room in self.all() {
            room.lock().await.dismiss(&Mail::Stopping);
        }
    }

    async fn heed(self: Arc<Self>, notice: Notice) {
        match notice {
            Notice::CatchUp => self.tend(self.all(), OpenRoom::mark_unannounced).await,
            Notice::Changed { code } => {
                if let Some(room) = self.find(&code) {
                    self.tend_one(room, OpenRoom::mark_stale).await;
                }
            }
            Notice::Reaction {
                code,
                from,
                reaction,
            } => {
                if let Some(room) = self.find(&code) {
                    room.lock().await.show_reaction(from, reaction);
                }
            }
        }
    }

    async fn tend(&self, rooms: Vec<SharedRoom>, mark: fn(&mut OpenRoom)) {
        stream::iter(rooms)
            .for_each_concurrent(ROOMS_AT_ONCE, |room| self.tend_one(room, mark))
            .await;
    }

    async fn tend_one(&self, room: SharedRoom, mark: fn(&mut OpenRoom)) {
        let mut room = room.lock().await;
        mark(&mut room);
        room.tend(&self.store).await;
    }

    fn find(&self, code: &Code) -> Option<SharedRoom> {
        self.open.lock().get(code).cloned()
    }

    fn all(&self) -> Vec<SharedRoom> {
        self.open.lock().values().cloned().collect()
    }
}
