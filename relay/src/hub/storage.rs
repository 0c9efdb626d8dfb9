//! Rooms into and out of the store.

use std::time::Instant;

use mancala_protocol::Code;

use crate::metrics::METRICS;
use crate::refused::Refused;
use crate::room::{BadRoom, Room};
use crate::store::{Down, Saved, Store, StoredRoom};

pub async fn save(store: &Store, code: &Code, room: &Room) -> Result<Saved, Down> {
    let record = StoredRoom {
        version: room.version(),
        expires_at: room.expires_at(),
        bytes: room.encode(),
    };
    let began = Instant::now();
    let saved = store.save(code, record).await?;
    METRICS.save_seconds.observe(began.elapsed().as_secs_f64());
    Ok(saved)
}

/// A room that cannot be read stays in the store as it is, for a later release or a repair.
pub fn read<T>(
    code: &Code,
    bytes: Option<&[u8]>,
    decode: impl FnOnce(&[u8]) -> Result<T, BadRoom>,
) -> Result<T, Refused> {
    decode(bytes.ok_or(Refused::NoSuchRoom)?).map_err(|error| {
        tracing::error!(room = %code, %error, "a stored room cannot be read");
        METRICS.unreadable_rooms.inc();
        Refused::RoomUnreadable
    })
}
