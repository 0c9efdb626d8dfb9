//! Carries a WebSocket's bytes between its TCP connection and actix-ws.
//!
//! actix would do this itself, but it keeps two 8 KiB buffers and its HTTP state for as long as a
//! connection lasts, which is most of what a socket costs. This holds no buffer between messages,
//! and hangs up on a peer that has stopped reading.

use std::cell::RefCell;
use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::mem::{self, MaybeUninit};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_codec::{AsyncRead, AsyncWrite, Encoder, Framed, ReadBuf};
use actix_http::error::PayloadError;
use actix_http::{Payload, Request, Response, h1};
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{Service, ServiceResponse};
use actix_web::web::{Buf, Bytes};
use actix_web::{Error, rt};
use futures_util::{Stream, StreamExt};
use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::limits::PEER_TIMEOUT;

const READ_BYTES: usize = 2048;
/// The most that the kernel holds for a peer that is not reading.
const SEND_BUFFER_BYTES: usize = 32 * 1024;
/// Closing with input unread would reset the connection, and could lose our last message.
const LINGER: Duration = Duration::from_secs(1);

type SharedStream = Rc<RefCell<TcpStream>>;

/// Puts a request for an upgrade through `app`, like any other, and takes over its connection.
pub fn take_over<App>(
    (mut request, framed): (Request, Framed<TcpStream, h1::Codec>),
    app: &App,
) -> impl Future<Output = Result<(), Error>> + use<App>
where
    App: Service<Request, Response = ServiceResponse, Error = Error>,
{
    let mut parts = framed.into_parts();
    let capped = SockRef::from(&parts.io).set_send_buffer_size(SEND_BUFFER_BYTES);
    let connection = Rc::new(RefCell::new(parts.io));
    let payload = Box::pin(Incoming::new(&connection, &parts.read_buf));
    *request.payload() = Payload::Stream { payload };
    let response = app.call(request);
    async move {
        capped?;
        let (head, body) = Response::from(response.await?).into_parts();
        let head = h1::Message::Item((head, body.size()));
        parts.codec.encode(head, &mut parts.write_buf)?;
        write(&connection, parts.write_buf.freeze()).await?;
        // A task of its own, so that actix's, which is large, can end.
        rt::spawn(send_body(connection, body));
        Ok(())
    }
}

async fn send_body(connection: SharedStream, mut body: BoxBody) -> io::Result<()> {
    while let Some(Ok(bytes)) = poll_fn(|cx| Pin::new(&mut body).poll_next(cx)).await {
        write(&connection, bytes).await?;
    }
    drop(body);
    poll_fn(|cx| Pin::new(&mut *connection.borrow_mut()).poll_shutdown(cx)).await?;
    let mut rest = Incoming::new(&connection, &[]);
    let drain = async { while let Some(Ok(_)) = rest.next().await {} };
    Ok(Box::pin(timeout(LINGER, drain)).await?)
}

async fn write(connection: &SharedStream, mut bytes: Bytes) -> io::Result<()> {
    while !bytes.is_empty() {
        let at_once = connection.borrow().try_write(&bytes);
        match at_once {
            Ok(written) => bytes.advance(written),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                let writable = poll_fn(|cx| connection.borrow().poll_write_ready(cx));
                Box::pin(timeout(PEER_TIMEOUT, writable)).await??;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

struct Incoming {
    connection: SharedStream,
    /// What arrived along with the request.
    early: Bytes,
    /// actix-ws reads until it is told to wait, so a flood has to be handed over in pieces.
    pause: bool,
}

impl Incoming {
    fn new(connection: &SharedStream, early: &[u8]) -> Self {
        Self {
            connection: Rc::clone(connection),
            early: Bytes::copy_from_slice(early),
            pause: false,
        }
    }
}

impl Stream for Incoming {
    type Item = Result<Bytes, PayloadError>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        if !self.early.is_empty() {
            return Poll::Ready(Some(Ok(mem::take(&mut self.early))));
        }
        if mem::take(&mut self.pause) {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        let mut space = [MaybeUninit::uninit(); READ_BYTES];
        let mut read = ReadBuf::uninit(&mut space);
        ready!(Pin::new(&mut *self.connection.borrow_mut()).poll_read(cx, &mut read))?;
        self.pause = read.remaining() == 0;
        let bytes = Bytes::copy_from_slice(read.filled());
        Poll::Ready((!bytes.is_empty()).then_some(Ok(bytes)))
    }
}
