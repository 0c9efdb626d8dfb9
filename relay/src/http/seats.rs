//! What a player does with their own seats, without a room's socket.

use actix_web::web::{Data, Path, Payload};
use actix_web::{HttpRequest, HttpResponse};
use mancala_protocol::{Code, CommandRequest, SeatRequest, Seats, SeatsQuery};
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until};

use super::body::read_json;
use super::state::AppState;
use super::task::to_its_end;
use crate::hub::SeatQuery;
use crate::limits::SEATS_ANSWER_TIME;
use crate::refused::Refused;
use crate::room::{Command, PassHash, TokenHash};
use crate::socket::{ClientRequest, explain};

/// The answer is the same for another player's room as for none, so no code counts as a guess.
pub async fn list(
    relay: Data<AppState>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let SeatsQuery { token, codes, .. } = read_json(body).await?;
    let query = SeatQuery::new(&token, &codes)?;
    relay.quota(&request).query_seats()?;
    let (rooms, ()) = tokio::join!(relay.hub.seats(&query), sleep(SEATS_ANSWER_TIME));
    Ok(HttpResponse::Ok().json(Seats::new(rooms?)))
}

/// As with [`list`], another player's room is no room.
pub async fn command(
    relay: Data<AppState>,
    request: HttpRequest,
    code: Path<String>,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let (who, command) = read_command(read_json(body).await?)?;
    let code: Code = code.parse().map_err(|_| Refused::NoSuchRoom)?;
    relay.quota(&request).query_seats()?;
    let earliest_miss = Instant::now() + SEATS_ANSWER_TIME;
    let seat = to_its_end(async move { relay.hub.command(&code, who, &command).await }).await;
    if seat == Err(Refused::NoSuchRoom) {
        sleep_until(earliest_miss).await;
    }
    Ok(HttpResponse::Ok().json(seat?))
}

pub async fn hand_over(
    relay: Data<AppState>,
    request: HttpRequest,
    code: Path<String>,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let SeatRequest { token, pass, .. } = read_json(body).await?;
    let (who, pass) = (TokenHash::of_token(&token)?, PassHash::of(&pass));
    let code: Code = code.parse().map_err(|_| Refused::NoSuchRoom)?;
    let quota = relay.quota(&request);
    let seat = to_its_end(async move {
        let seat = quota.try_code(&code, async |may_guess| {
            may_guess?;
            relay.hub.take_seat(&code, who, pass).await
        });
        seat.await
    });
    Ok(HttpResponse::Ok().json(seat.await?))
}

fn read_command(body: Value) -> Result<(TokenHash, Command), Refused> {
    let request = serde::Deserialize::deserialize(&body);
    let CommandRequest { token, command, .. } =
        request.map_err(|error| explain(&body["command"], error))?;
    match ClientRequest::of(command)? {
        ClientRequest::Command(command) if command.needs_no_socket() => {
            Ok((TokenHash::of_token(&token)?, command))
        }
        _ => Err(Refused::Unreadable(
            "only sow, resign, rematch and notify are taken here".into(),
        )),
    }
}
