//! A WebSocket with its limits and its heartbeat, below the protocol's messages.

use std::io::ErrorKind;
use std::pin::{Pin, pin};
use std::time::Duration;

use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, Closed, MessageStream, ProtocolError,
    Session,
};
use bytestring::ByteString;
use futures_util::future::poll_immediate;
use mancala_protocol::{RefusalCode, ServerMessage};
use tokio::time::{Instant, Sleep, sleep, timeout};

use crate::json;
use crate::limits::{Bucket, MAX_MESSAGE_BYTES, MESSAGES, OVERRUNS, PATIENCE, PING_AFTER};
use crate::refused::Refused;

/// How long a closing socket waits for its peer, so that the last message is not cut off.
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket is closing.
pub enum End {
    /// The peer has closed, died or stopped reading.
    Gone,
    Refused(Refused),
    Stopping,
}

impl From<Closed> for End {
    fn from(_: Closed) -> Self {
        Self::Gone
    }
}

pub enum Event {
    Frame(Option<Result<AggregatedMessage, ProtocolError>>),
    Alarm,
}

pub struct Wire {
    session: Session,
    frames: AggregatedMessageStream,
    /// Set again only when it rings, so that a message costs no timer work.
    alarm: Pin<Box<Sleep>>,
    heard_at: Instant,
    pinged: bool,
    messages: Bucket,
    overruns: Bucket,
}

impl Wire {
    pub fn new(session: Session, frames: MessageStream) -> Self {
        let frames = frames
            .max_frame_size(MAX_MESSAGE_BYTES)
            .aggregate_continuations()
            .max_continuation_size(MAX_MESSAGE_BYTES);
        Self {
            session,
            frames,
            alarm: Box::pin(sleep(PING_AFTER)),
            heard_at: Instant::now(),
            pinged: false,
            messages: Bucket::default(),
            overruns: Bucket::default(),
        }
    }

    /// Loses nothing if it is cancelled, which is why it is apart from [`Self::handle`].
    pub async fn event(&mut self) -> Event {
        tokio::select! {
            biased;
            frame = self.frames.recv() => Event::Frame(frame),
            () = &mut self.alarm => Event::Alarm,
        }
    }

    /// Returns a text message that is within the limits, and deals with every other event.
    pub async fn handle(&mut self, event: Event) -> Result<Option<ByteString>, End> {
        let frame = match event {
            Event::Alarm => return self.mind_heartbeat().await.map(|()| None),
            Event::Frame(frame) => frame.ok_or(End::Gone)?.map_err(broken)?,
        };
        (self.heard_at, self.pinged) = (Instant::now(), false);
        let now = self.heard_at.into_std();
        if !self.messages.take(MESSAGES, now) {
            if !self.overruns.take(OVERRUNS, now) {
                return Err(End::Refused(Refused::TooManyMessages));
            }
            return self.refuse(&Refused::TooManyMessages).await.map(|()| None);
        }
        match frame {
            AggregatedMessage::Text(text) => return Ok(Some(text)),
            AggregatedMessage::Binary(_) => {
                let refused = Refused::Unreadable("it must be text, not binary".into());
                self.refuse(&refused).await?;
            }
            AggregatedMessage::Ping(bytes) => patiently(self.session.pong(&bytes)).await?,
            AggregatedMessage::Pong(_) => {}
            AggregatedMessage::Close(_) => return Err(End::Gone),
        }
        Ok(None)
    }

    pub async fn send(&mut self, text: ByteString) -> Result<(), End> {
        patiently(self.session.text(text)).await
    }

    pub async fn refuse(&mut self, refused: &Refused) -> Result<(), End> {
        let message = ServerMessage::Error(refused.report());
        self.send(json::write(&message).into()).await
    }

    pub async fn close(mut self, end: End) {
        let farewell = async {
            let code = match &end {
                End::Gone => CloseCode::Normal,
                End::Stopping => CloseCode::Restart,
                End::Refused(refused) => {
                    self.refuse(refused).await?;
                    match refused.code() {
                        RefusalCode::Unavailable | RefusalCode::TooFast => CloseCode::Again,
                        RefusalCode::TooLarge => CloseCode::Size,
                        _ => CloseCode::Policy,
                    }
                }
            };
            Ok::<_, End>(self.session.clone().close(Some(code.into())).await?)
        };
        timeout(LINGER, farewell).await.ok();
    }

    async fn mind_heartbeat(&mut self) -> Result<(), End> {
        let (now, quiet_at) = (Instant::now(), self.heard_at + PING_AFTER);
        if self.pinged {
            return Err(End::Gone);
        }
        self.pinged = now >= quiet_at;
        if self.pinged {
            patiently(self.session.ping(b"")).await?;
        }
        let next = if self.pinged {
            now + PATIENCE
        } else {
            quiet_at
        };
        self.alarm.as_mut().reset(next);
        Ok(())
    }
}

async fn patiently(send: impl Future<Output = Result<(), Closed>>) -> Result<(), End> {
    // There is nearly always room at once, and then no timer is needed.
    let mut send = pin!(send);
    if let Some(sent) = poll_immediate(&mut send).await {
        return Ok(sent?);
    }
    let sent = Box::pin(timeout(PATIENCE, send)).await;
    Ok(sent.map_err(|_| End::Gone)??)
}

/// After any of these, the rest of the stream cannot be trusted.
fn broken(error: ProtocolError) -> End {
    End::Refused(match error {
        ProtocolError::Overflow => Refused::MessageTooLarge,
        ProtocolError::Io(io) if io.kind() == ErrorKind::InvalidData => {
            Refused::Unreadable("it is not UTF-8".into())
        }
        // actix-ws has no type for fragments that add up to too much.
        ProtocolError::Io(io) if io.to_string().contains("size") => Refused::MessageTooLarge,
        ProtocolError::Io(_) => return End::Gone,
        other => Refused::Unreadable(other.to_string()),
    })
}
