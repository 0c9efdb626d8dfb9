//! Making rooms, and looking at them without joining.

use actix_web::web::{Data, Path, Payload};
use actix_web::{HttpRequest, HttpResponse};
use mancala_protocol::{RoomOrder, RoomReceipt};

use super::body::read_json;
use super::state::AppState;
use super::task::to_its_end;
use crate::refused::Refused;
use crate::room::{Terms, Visitor};

pub async fn make(
    relay: Data<AppState>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let order: RoomOrder = read_json(body).await?;
    let host = Visitor::new(&order.token, order.name.as_deref())?;
    let terms = Terms::of(&order, getrandom::u64().map_err(|_| Refused::StoreDown)?)?;
    let quota = relay.quota(&request);
    let made = async move { quota.make_room(relay.hub.make_room(host, terms)).await };
    let code = to_its_end(made).await?;
    Ok(HttpResponse::Created().json(RoomReceipt::new(code, &order)))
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
