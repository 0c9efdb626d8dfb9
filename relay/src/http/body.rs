use actix_web::web::Payload;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::json;
use crate::limits::{MAX_MESSAGE_BYTES, REQUEST_TIMEOUT};
use crate::refused::Refused;

/// A request's body, within the limits on size and time.
pub async fn read_json<T: DeserializeOwned>(body: Payload) -> Result<T, Refused> {
    match timeout(REQUEST_TIMEOUT, body.to_bytes_limited(MAX_MESSAGE_BYTES)).await {
        Ok(Ok(Ok(bytes))) => Ok(json::read_object(&bytes)?),
        Ok(Err(_)) => Err(Refused::MessageTooLarge),
        Ok(Ok(Err(_))) | Err(_) => Err(Refused::Unreadable("part of it never arrived".into())),
    }
}
