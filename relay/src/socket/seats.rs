//! The task of a socket that watches a token's seats.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;

use mancala_protocol::{ClientMessage, Code};
use tokio::time::{sleep, timeout};

use super::websocket::{Disconnect, SocketEvent, WebSocket};
use crate::clock::Time;
use crate::hub::{Hub, SeatList, SeatQuery};
use crate::json;
use crate::limits::{REQUEST_TIMEOUT, SEATS_ANSWER_TIME};
use crate::quota::{Quota, SocketPermit};
use crate::refused::Refused;

pub async fn serve(
    mut socket: Box<WebSocket>,
    hub: Arc<Hub>,
    permit: Result<SocketPermit, Refused>,
) {
    let end = match &permit {
        Ok(SocketPermit {
            quota,
            over_limit: None,
        }) => {
            let Err(end) = follow(&mut socket, &hub, quota).await;
            end
        }
        // What is over a limit is kept for players who come back to their games.
        Ok(SocketPermit {
            over_limit: Some(refused),
            ..
        })
        | Err(refused) => refused.clone().into(),
    };
    Box::pin(socket.close(end)).await;
}

async fn follow(
    socket: &mut WebSocket,
    hub: &Arc<Hub>,
    quota: &Quota,
) -> Result<Infallible, Disconnect> {
    let query = Box::pin(timeout(REQUEST_TIMEOUT, first_query(socket))).await;
    let query = query.map_err(|_| Refused::SlowToJoin)??;
    let mut list = Box::pin(answer(socket, hub, quota, query)).await?;
    let mut stopping = pin!(hub.stopping());
    loop {
        let outdated = tokio::select! {
            biased;
            () = &mut stopping => return Err(Disconnect::Stopping),
            codes = list.outdated() => codes,
            event = socket.event() => {
                if let Some(query) = Box::pin(read_query(socket, event)).await? {
                    // First, so that it does not count against its own replacement.
                    drop(list);
                    list = Box::pin(answer(socket, hub, quota, query)).await?;
                }
                // No store announces an expiry, but heartbeats bring this about often enough.
                list.expired(Time::for_expiry())
            }
        };
        if !outdated.is_empty() {
            Box::pin(update(socket, &mut list, &outdated)).await?;
        }
    }
}

async fn first_query(socket: &mut WebSocket) -> Result<SeatQuery, Disconnect> {
    loop {
        let event = socket.event().await;
        if let Some(query) = read_query(socket, event).await? {
            return Ok(query);
        }
    }
}

/// Deals with every event but a sound `watch`.
async fn read_query(
    socket: &mut WebSocket,
    event: SocketEvent,
) -> Result<Option<SeatQuery>, Disconnect> {
    let Some(text) = socket.handle(event).await? else {
        return Ok(None);
    };
    let query = match json::read_object(text.as_bytes()) {
        Ok(ClientMessage::Ping) => return socket.pong().await.map(|()| None),
        Ok(ClientMessage::Watch { token, codes }) => SeatQuery::new(&token, &codes),
        Ok(_) => Err(Refused::Unreadable(
            "only watch and ping are taken here".into(),
        )),
        Err(error) => Err(error.into()),
    };
    match query {
        Ok(query) => Ok(Some(query)),
        Err(refused) => socket.refuse(&refused).await.map(|()| None),
    }
}

/// A list that cannot be read closes the socket, so that its page does not trust an old one.
async fn answer(
    socket: &mut WebSocket,
    hub: &Arc<Hub>,
    quota: &Quota,
    query: SeatQuery,
) -> Result<SeatList, Disconnect> {
    quota.query_seats()?;
    let (list, ()) = tokio::join!(hub.seat_list(query), sleep(SEATS_ANSWER_TIME));
    let list = list?;
    socket.send(list.message().into()).await?;
    Ok(list)
}

async fn update(
    socket: &mut WebSocket,
    list: &mut SeatList,
    outdated: &[Code],
) -> Result<(), Disconnect> {
    if list.refresh(outdated).await? {
        socket.send(list.message().into()).await?;
    }
    Ok(())
}
