//! What is waiting to be sent on one socket. It is bounded, since a newer room replaces an older
//! one, so a slow reader holds up nobody and costs no memory.

use bytestring::ByteString;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::refused::Refused;
use crate::store::Probe;

const MAX_REACTIONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mail {
    Text(ByteString),
    ClaimDeclined,
    /// The socket is to be pinged, and its answer reported.
    Probe(Box<Probe>),
    /// The socket is to be closed, with this refusal.
    Dismissed(Refused),
    /// The socket is to be closed, because the relay is stopping.
    Stopping,
}

#[derive(Default)]
pub struct Mailbox {
    waiting: Mutex<Waiting>,
    bell: Notify,
}

#[derive(Default)]
struct Waiting {
    claim_declined: bool,
    room: Option<ByteString>,
    probe: Option<Box<Probe>>,
    reactions: Vec<ByteString>,
    last: Option<Mail>,
}

impl Mailbox {
    pub fn post_room(&self, text: ByteString) {
        self.waiting.lock().room = Some(text);
        self.bell.notify_one();
    }

    pub fn post_reaction(&self, text: ByteString) {
        let reactions = &mut self.waiting.lock().reactions;
        if reactions.len() < MAX_REACTIONS {
            reactions.push(text);
            self.bell.notify_one();
        }
    }

    pub fn post_claim_declined(&self) {
        self.waiting.lock().claim_declined = true;
        self.bell.notify_one();
    }

    pub fn post_probe(&self, probe: Probe) {
        self.waiting.lock().probe = Some(Box::new(probe));
        self.bell.notify_one();
    }

    pub fn post_last(&self, mail: Mail) {
        self.waiting.lock().last = Some(mail);
        self.bell.notify_one();
    }

    pub fn take(&self) -> Option<Mail> {
        let mut waiting = self.waiting.lock();
        if std::mem::take(&mut waiting.claim_declined) {
            return Some(Mail::ClaimDeclined);
        }
        let text = match waiting.room.take() {
            None if !waiting.reactions.is_empty() => Some(waiting.reactions.remove(0)),
            room => room,
        };
        text.map(Mail::Text)
            .or_else(|| waiting.probe.take().map(Mail::Probe))
            .or_else(|| waiting.last.take())
    }

    pub async fn next(&self) -> Mail {
        loop {
            match self.take() {
                Some(mail) => return mail,
                None => self.bell.notified().await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unread_mailbox_holds_the_latest_room_and_a_few_reactions() {
        let mailbox = Mailbox::default();
        mailbox.post_last(Mail::Stopping);
        for n in 0..1000 {
            mailbox.post_room(format!("room {n}").into());
            mailbox.post_reaction(format!("reaction {n}").into());
        }
        let mut expected = vec![Mail::Text("room 999".into())];
        expected.extend((0..MAX_REACTIONS).map(|n| Mail::Text(format!("reaction {n}").into())));
        expected.push(Mail::Stopping);
        let held: Vec<_> = std::iter::from_fn(|| mailbox.take()).collect();
        assert_eq!(held, expected);
    }
}
