//! Making rooms, and looking at them without joining.

use std::time::Duration;

use actix_web::web::{Data, Path, Payload};
use actix_web::{HttpRequest, HttpResponse, rt};
use mancala_protocol::{MAX_SEAT_CODES, NewRoom, RoomMade, Seats, SeatsQuery};
use tokio::time::sleep;

use super::body::read_json;
use super::state::AppState;
use crate::refused::Refused;
use crate::room::{TokenHash, Visitor};

/// A room that exists takes longer to load than one that does not. No answer comes sooner than this.
const SEATS_ANSWER_TIME: Duration = Duration::from_millis(40);

pub async fn make(
    relay: Data<AppState>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let NewRoom { token, seeds, name } = read_json(body).await?;
    let host = Visitor::new(&token, name.as_deref())?;
    let quota = relay.quota(&request);
    // A task of its own, so that a client that hangs up is still charged for its room.
    let made = rt::spawn(async move { quota.make_room(relay.hub.make_room(host, seeds)).await });
    let code = made.await.map_err(|_| Refused::StoreDown)??;
    Ok(HttpResponse::Created().json(RoomMade { code }))
}

pub async fn summary(
    relay: Data<AppState>,
    request: HttpRequest,
    code: Path<String>,
) -> Result<HttpResponse, Refused> {
    let code = code.parse().map_err(|_| Refused::NoSuchRoom)?;
    let quota = relay.quota(&request);
    let summary = quota.try_code(&code, async |may_guess| {
        may_guess?;
        relay.hub.summary(&code).await
    });
    Ok(HttpResponse::Ok().json(summary.await?))
}

/// The answer is the same for another player's room as for none, so no code counts as a guess.
pub async fn seats(
    relay: Data<AppState>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let SeatsQuery { token, codes, .. } = read_json(body).await?;
    let who = TokenHash::of_token(&token)?;
    if codes.len() > MAX_SEAT_CODES {
        return Err(Refused::TooManyCodes);
    }
    relay.quota(&request).query_seats()?;
    let (rooms, ()) = tokio::join!(relay.hub.seats(who, &codes), sleep(SEATS_ANSWER_TIME));
    Ok(HttpResponse::Ok().json(Seats::new(rooms?)))
}
