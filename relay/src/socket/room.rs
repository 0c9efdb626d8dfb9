//! The task of a room's socket: it waits for a join, then carries commands in and mail out.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use futures_util::future::Either;
use mancala_protocol::{Code, ServerMessage};
use tokio::time::timeout;

use super::request::ClientRequest;
use super::websocket::{Disconnect, SocketEvent, WebSocket};
use crate::hub::{Arrival, Hub, Mail, Membership};
use crate::limits::{Bucket, RATIONED, REQUEST_TIMEOUT};
use crate::quota::SocketPermit;
use crate::refused::Refused;
use crate::room::Visitor;

/// What is known of a socket from its request.
pub struct Ticket {
    /// `None` for text that is no code.
    pub code: Option<Code>,
    pub protocol: u32,
    pub permit: SocketPermit,
}

/// Refusals are sent on the socket, since a browser cannot read why an upgrade failed.
pub async fn serve(mut socket: Box<WebSocket>, hub: Arc<Hub>, ticket: Result<Ticket, Refused>) {
    let end = match Box::pin(admit(&mut socket, &hub, &ticket)).await {
        Ok(mut membership) => {
            let Err(end) = exchange_messages(&mut socket, &mut membership).await;
            Box::pin(membership.leave()).await;
            end
        }
        Err(end) => end,
    };
    Box::pin(socket.close(end)).await;
}

async fn admit(
    socket: &mut WebSocket,
    hub: &Arc<Hub>,
    ticket: &Result<Ticket, Refused>,
) -> Result<Membership, Disconnect> {
    let ticket = ticket.as_ref().map_err(Refused::clone)?;
    let joining = timeout(REQUEST_TIMEOUT, wait_for_join(socket)).await;
    let visitor = joining.map_err(|_| Refused::SlowToJoin)??;
    let code = ticket.code.as_ref().ok_or(Refused::NoSuchRoom)?;
    let SocketPermit { quota, over_limit } = &ticket.permit;
    let joined = quota.try_code(code, async |may_guess| {
        let arrival = Arrival {
            visitor,
            protocol: ticket.protocol,
            seated_only: over_limit.clone().or(may_guess.err()),
            replaces_sockets: over_limit.is_some(),
        };
        hub.join(code, arrival).await
    });
    Ok(joined.await?)
}

async fn wait_for_join(socket: &mut WebSocket) -> Result<Visitor, Disconnect> {
    loop {
        let event = socket.event().await;
        let Some(text) = socket.handle(event).await? else {
            continue;
        };
        match ClientRequest::read(&text) {
            Ok(ClientRequest::Join(visitor)) => return Ok(visitor),
            Ok(ClientRequest::Ping) => socket.pong().await?,
            Ok(_) => socket.refuse(&Refused::NotJoined).await?,
            Err(refused) => socket.refuse(&refused).await?,
        }
    }
}

async fn exchange_messages(
    socket: &mut WebSocket,
    membership: &mut Membership,
) -> Result<Infallible, Disconnect> {
    let mut rations = Bucket::default();
    loop {
        // Mail goes first, so that answers come in the order of the questions.
        let step = tokio::select! {
            biased;
            mail = membership.mailbox().next() => {
                Either::Left(Box::pin(deliver(socket, membership, mail)))
            }
            event = socket.event() => {
                Either::Right(Box::pin(receive(socket, membership, &mut rations, event)))
            }
        };
        step.await?;
    }
}

async fn receive(
    socket: &mut WebSocket,
    membership: &mut Membership,
    rations: &mut Bucket,
    event: SocketEvent,
) -> Result<(), Disconnect> {
    let alive = event.is_from_peer();
    if let Some(text) = socket.handle(event).await? {
        let request = ClientRequest::read(&text).and_then(|request| {
            let allowed = !request.is_rationed() || rations.take(RATIONED, Instant::now());
            allowed.then_some(request).ok_or(Refused::TooManyMessages)
        });
        answer(socket, membership, request).await?;
    }
    if alive {
        membership.note_alive().await;
    }
    Ok(())
}

async fn answer(
    socket: &mut WebSocket,
    membership: &mut Membership,
    request: Result<ClientRequest, Refused>,
) -> Result<(), Disconnect> {
    let outcome = match request {
        Ok(ClientRequest::Ping) => return socket.pong().await,
        Ok(ClientRequest::Command(command)) => membership.act(&command).await,
        Ok(ClientRequest::React(reaction)) => membership.react(reaction).await,
        Ok(ClientRequest::HandOver) => match Box::pin(membership.offer_seat()).await {
            Ok(pass) => return Box::pin(socket.tell(&ServerMessage::Pass(pass))).await,
            Err(refused) => Err(refused),
        },
        Ok(ClientRequest::Looking(looking)) => {
            Box::pin(membership.set_looking(looking)).await;
            Ok(())
        }
        Ok(ClientRequest::Join(_)) => Err(Refused::AlreadyJoined),
        Err(refused) => Err(refused),
    };
    if let Err(refused) = outcome {
        // The room that explains a refusal arrives before it.
        if let Some(mail) = membership.mailbox().take() {
            deliver(socket, membership, mail).await?;
        }
        socket.refuse(&refused).await?;
    }
    Ok(())
}

async fn deliver(
    socket: &mut WebSocket,
    membership: &mut Membership,
    mail: Mail,
) -> Result<(), Disconnect> {
    match mail {
        Mail::Text(text) => socket.send(text).await,
        Mail::ClaimDeclined => Box::pin(socket.tell(&ServerMessage::ClaimDeclined)).await,
        Mail::Probe(probe) => {
            membership.await_answer(probe);
            socket.ping().await
        }
        Mail::Dismissed(refused) => Err(Disconnect::Refused(refused)),
        Mail::Stopping => Err(Disconnect::Stopping),
    }
}
