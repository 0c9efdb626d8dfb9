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
use mancala_protocol::{DetailedRefusal, RefusalCode, ServerMessage};
use serde::Serialize;
use tokio::time::{Instant, Sleep, sleep, timeout};

use crate::json;
use crate::limits::{Bucket, MAX_MESSAGE_BYTES, MESSAGES, OVERRUNS, PEER_TIMEOUT, PING_AFTER};
use crate::refused::Refused;

/// How long a closing socket waits for its peer, so that the last message is not cut off.
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket is closing.
pub enum Disconnect {
    /// The peer has closed, died or stopped reading.
    Gone,
    Refused(Refused),
    Stopping,
}

impl From<Refused> for Disconnect {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused)
    }
}

impl From<Closed> for Disconnect {
    fn from(_: Closed) -> Self {
        Self::Gone
    }
}

/// `ServerMessage::Error`, with the refusal's detail.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ErrorMessage {
    Error(DetailedRefusal),
}

pub enum SocketEvent {
    Frame(Option<Result<AggregatedMessage, ProtocolError>>),
    Timer,
}

impl SocketEvent {
    pub const fn is_from_peer(&self) -> bool {
        matches!(self, Self::Frame(_))
    }
}

pub struct WebSocket {
    session: Session,
    frames: AggregatedMessageStream,
    /// Reset only when it fires, so that a message costs no timer work.
    timer: Pin<Box<Sleep>>,
    heard_at: Instant,
    pinged: bool,
    messages: Bucket,
    overruns: Bucket,
}

impl WebSocket {
    pub fn new(session: Session, frames: MessageStream) -> Self {
        let frames = frames
            .max_frame_size(MAX_MESSAGE_BYTES)
            .aggregate_continuations()
            .max_continuation_size(MAX_MESSAGE_BYTES);
        Self {
            session,
            frames,
            timer: Box::pin(sleep(PING_AFTER)),
            heard_at: Instant::now(),
            pinged: false,
            messages: Bucket::default(),
            overruns: Bucket::default(),
        }
    }

    /// Loses nothing if it is cancelled, which is why it is apart from [`Self::handle`].
    pub async fn event(&mut self) -> SocketEvent {
        tokio::select! {
            biased;
            frame = self.frames.recv() => SocketEvent::Frame(frame),
            () = &mut self.timer => SocketEvent::Timer,
        }
    }

    /// Returns a text message that is within the limits, and deals with every other event.
    pub async fn handle(&mut self, event: SocketEvent) -> Result<Option<ByteString>, Disconnect> {
        let frame = match event {
            SocketEvent::Timer => return self.check_heartbeat().await.map(|()| None),
            SocketEvent::Frame(frame) => frame.ok_or(Disconnect::Gone)?.map_err(protocol_error)?,
        };
        (self.heard_at, self.pinged) = (Instant::now(), false);
        let now = self.heard_at.into_std();
        if !self.messages.take(MESSAGES, now) {
            if !self.overruns.take(OVERRUNS, now) {
                return Err(Disconnect::Refused(Refused::TooManyMessages));
            }
            return self.refuse(&Refused::TooManyMessages).await.map(|()| None);
        }
        match frame {
            AggregatedMessage::Text(text) => return Ok(Some(text)),
            AggregatedMessage::Binary(_) => {
                let refused = Refused::Unreadable("it must be text, not binary".into());
                self.refuse(&refused).await?;
            }
            AggregatedMessage::Ping(bytes) => with_send_timeout(self.session.pong(&bytes)).await?,
            AggregatedMessage::Pong(_) => {}
            AggregatedMessage::Close(_) => return Err(Disconnect::Gone),
        }
        Ok(None)
    }

    pub async fn send(&mut self, text: ByteString) -> Result<(), Disconnect> {
        with_send_timeout(self.session.text(text)).await
    }

    pub async fn tell(&mut self, message: &ServerMessage) -> Result<(), Disconnect> {
        self.send(json::write(message).into()).await
    }

    /// Answers the protocol's `ping` message.
    pub async fn pong(&mut self) -> Result<(), Disconnect> {
        self.tell(&ServerMessage::Pong).await
    }

    /// Sends a ping frame, which a browser answers by itself.
    pub async fn ping(&mut self) -> Result<(), Disconnect> {
        with_send_timeout(self.session.ping(b"")).await
    }

    pub async fn refuse(&mut self, refused: &Refused) -> Result<(), Disconnect> {
        let message = ErrorMessage::Error(refused.report());
        self.send(json::write(&message).into()).await
    }

    pub async fn close(mut self, end: Disconnect) {
        let send_close = async {
            let code = match &end {
                Disconnect::Gone => CloseCode::Normal,
                Disconnect::Stopping => CloseCode::Restart,
                Disconnect::Refused(refused) => {
                    self.refuse(refused).await?;
                    match refused.code() {
                        RefusalCode::Unavailable | RefusalCode::TooFast => CloseCode::Again,
                        RefusalCode::TooLarge => CloseCode::Size,
                        _ => CloseCode::Policy,
                    }
                }
            };
            Ok::<_, Disconnect>(self.session.clone().close(Some(code.into())).await?)
        };
        timeout(LINGER, send_close).await.ok();
    }

    async fn check_heartbeat(&mut self) -> Result<(), Disconnect> {
        let (now, quiet_at) = (Instant::now(), self.heard_at + PING_AFTER);
        if self.pinged {
            return Err(Disconnect::Gone);
        }
        self.pinged = now >= quiet_at;
        if self.pinged {
            self.ping().await?;
        }
        let next = if self.pinged {
            now + PEER_TIMEOUT
        } else {
            quiet_at
        };
        self.timer.as_mut().reset(next);
        Ok(())
    }
}

async fn with_send_timeout(
    send: impl Future<Output = Result<(), Closed>>,
) -> Result<(), Disconnect> {
    // There is nearly always room at once, and then no timer is needed.
    let mut send = pin!(send);
    if let Some(sent) = poll_immediate(&mut send).await {
        return Ok(sent?);
    }
    let sent = Box::pin(timeout(PEER_TIMEOUT, send)).await;
    Ok(sent.map_err(|_| Disconnect::Gone)??)
}

/// After any of these, the rest of the stream cannot be trusted.
fn protocol_error(error: ProtocolError) -> Disconnect {
    Disconnect::Refused(match error {
        ProtocolError::Overflow => Refused::MessageTooLarge,
        ProtocolError::Io(io) if io.kind() == ErrorKind::InvalidData => {
            Refused::Unreadable("it is not UTF-8".into())
        }
        // actix-ws has no type for fragments that add up to too much.
        ProtocolError::Io(io) if io.to_string().contains("size") => Refused::MessageTooLarge,
        ProtocolError::Io(_) => return Disconnect::Gone,
        other => Refused::Unreadable(other.to_string()),
    })
}
