use actix_web::rt;

use crate::refused::Refused;

/// Runs in a task of its own, so that a client that hangs up can neither stop a change halfway nor
/// escape being charged for it.
pub async fn to_its_end<T: 'static>(
    change: impl Future<Output = Result<T, Refused>> + 'static,
) -> Result<T, Refused> {
    rt::spawn(change).await.map_err(|_| Refused::StoreDown)?
}
