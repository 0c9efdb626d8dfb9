//! One task for each socket: it waits for a join, then carries commands in and mail out.
//!
//! A task is as large as its largest step, and nearly all sockets are at rest. So steps are boxed.

mod request;
mod wire;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use mancala_protocol::{Code, ServerMessage};
use tokio::time::timeout;

pub use wire::Wire;

use crate::hub::{Hub, Mail, Visit};
use crate::json;
use crate::limits::{Bucket, INTERRUPTIONS, SocketPermit, TIME_TO_ASK};
use crate::refused::Refused;
use crate::room::Visitor;
use request::Request;
use wire::End;

/// Refusals are sent on the socket, since a browser cannot read why an upgrade failed.
pub async fn serve(
    mut wire: Box<Wire>,
    hub: Arc<Hub>,
    code: Option<Code>,
    permit: Result<SocketPermit, Refused>,
) {
    let end = match Box::pin(admit(&mut wire, &hub, code, &permit)).await {
        Ok(visit) => {
            let Err(end) = converse(&mut wire, &visit).await;
            Box::pin(visit.leave()).await;
            end
        }
        Err(end) => end,
    };
    Box::pin(wire.close(end)).await;
}

async fn admit(
    wire: &mut Wire,
    hub: &Arc<Hub>,
    code: Option<Code>,
    permit: &Result<SocketPermit, Refused>,
) -> Result<Visit, End> {
    let permit = permit.as_ref().map_err(|no| End::Refused(no.clone()))?;
    let visitor = timeout(TIME_TO_ASK, wait_for_join(wire))
        .await
        .map_err(|_| End::Refused(Refused::SlowToJoin))??;
    let joined = permit.allowance.try_code(async |may_guess| match code {
        Some(code) => hub.join(&code, visitor, may_guess).await,
        None => may_guess.and(Err(Refused::NoSuchRoom)),
    });
    joined.await.map_err(End::Refused)
}

async fn wait_for_join(wire: &mut Wire) -> Result<Visitor, End> {
    loop {
        let event = wire.event().await;
        let Some(text) = wire.handle(event).await? else {
            continue;
        };
        match Request::read(&text) {
            Ok(Request::Join(visitor)) => return Ok(visitor),
            Ok(Request::Ping) => pong(wire).await?,
            Ok(_) => wire.refuse(&Refused::NotJoined).await?,
            Err(refused) => wire.refuse(&refused).await?,
        }
    }
}

async fn converse(wire: &mut Wire, visit: &Visit) -> Result<Infallible, End> {
    let mut interruptions = Bucket::default();
    loop {
        // Mail goes first, so that answers come in the order of the questions.
        let event = tokio::select! {
            biased;
            mail = visit.mailbox().next() => {
                Box::pin(deliver(wire, mail)).await?;
                continue;
            }
            event = wire.event() => event,
        };
        if let Some(text) = Box::pin(wire.handle(event)).await? {
            let request = Request::read(&text).and_then(|request| {
                let pestering =
                    request.interrupts() && !interruptions.take(INTERRUPTIONS, Instant::now());
                (!pestering)
                    .then_some(request)
                    .ok_or(Refused::TooManyMessages)
            });
            drop(text);
            Box::pin(answer(wire, visit, request)).await?;
        }
    }
}

async fn answer(
    wire: &mut Wire,
    visit: &Visit,
    request: Result<Request, Refused>,
) -> Result<(), End> {
    let outcome = match request {
        Ok(Request::Ping) => return pong(wire).await,
        Ok(Request::Command(command)) => visit.act(&command).await,
        Ok(Request::React(reaction)) => visit.react(reaction).await,
        Ok(Request::Join(_)) => Err(Refused::AlreadyJoined),
        Err(refused) => Err(refused),
    };
    if let Err(refused) = outcome {
        // The room that explains a refusal arrives before it.
        if let Some(mail) = visit.mailbox().take() {
            deliver(wire, mail).await?;
        }
        wire.refuse(&refused).await?;
    }
    Ok(())
}

async fn deliver(wire: &mut Wire, mail: Mail) -> Result<(), End> {
    match mail {
        Mail::Text(text) => wire.send(text).await,
        Mail::Dismissed(refused) => Err(End::Refused(refused)),
        Mail::Stopping => Err(End::Stopping),
    }
}

async fn pong(wire: &mut Wire) -> Result<(), End> {
    wire.send(json::write(&ServerMessage::Pong).into()).await
}
