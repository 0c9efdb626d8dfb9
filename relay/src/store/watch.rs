//! Telling those who follow some rooms when one of them has been saved, on any relay.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use mancala_protocol::Code;
use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub struct Watches {
    by_code: Mutex<HashMap<Code, Vec<Arc<Inbox>>>>,
}

#[derive(Default)]
struct Inbox {
    /// Each code once, so a slow reader costs no memory.
    saved: Mutex<Vec<Code>>,
    bell: Notify,
}

impl Inbox {
    fn post(&self, code: &Code) {
        let mut saved = self.saved.lock();
        if !saved.contains(code) {
            saved.push(code.clone());
            self.bell.notify_one();
        }
    }
}

impl Watches {
    pub fn watch(self: &Arc<Self>, codes: Vec<Code>) -> Watch {
        let (inbox, mut by_code) = (Arc::default(), self.by_code.lock());
        for code in &codes {
            let inboxes = by_code.entry(code.clone()).or_default();
            inboxes.push(Arc::clone(&inbox));
        }
        Watch {
            watches: Arc::clone(self),
            codes,
            inbox,
        }
    }

    pub(super) fn note_saved(&self, code: &Code) {
        for inbox in self.by_code.lock().get(code).into_iter().flatten() {
            inbox.post(code);
        }
    }

    /// For when news may have been missed.
    pub(super) fn note_all_saved(&self) {
        for (code, inboxes) in &*self.by_code.lock() {
            inboxes.iter().for_each(|inbox| inbox.post(code));
        }
    }
}

/// Follows some rooms until it is dropped.
pub struct Watch {
    watches: Arc<Watches>,
    codes: Vec<Code>,
    inbox: Arc<Inbox>,
}

impl Watch {
    /// Waits for codes that may have been saved since the last call. Loses nothing if it is cancelled.
    pub async fn saved(&self) -> Vec<Code> {
        loop {
            let saved = mem::take(&mut *self.inbox.saved.lock());
            if !saved.is_empty() {
                return saved;
            }
            self.inbox.bell.notified().await;
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&Code) -> bool) {
        let mut by_code = self.watches.by_code.lock();
        for code in self.codes.extract_if(.., |code| !keep(code)) {
            if let Some(inboxes) = by_code.get_mut(&code) {
                inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
                if inboxes.is_empty() {
                    by_code.remove(&code);
                }
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.retain(|_| false);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_watch_hears_once_of_each_of_its_rooms_and_leaves_nothing_behind() {
        let [a, b, c] = ["111111", "222222", "333333"].map(|code| code.parse::<Code>().unwrap());
        let watches = Arc::<Watches>::default();
        let mut one = watches.watch(vec![a.clone(), b.clone()]);
        let other = watches.watch(vec![b.clone()]);
        one.retain(|code| *code == a);
        for code in [&a, &b, &c, &a] {
            watches.note_saved(code);
        }
        assert_eq!(one.saved().now_or_never(), Some(vec![a]));
        assert_eq!(one.saved().now_or_never(), None);
        assert_eq!(other.saved().now_or_never(), Some(vec![b]));
        drop((one, other));
        assert!(watches.by_code.lock().is_empty());
    }
}
