//! What a list of rooms can say of each.

use mancala_protocol::{Phase, Seats};

use crate::saves::KnownRoom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStatus {
    Lobby,
    YourTurn,
    TheirTurn,
    Over,
    /// It has expired, or its seat has gone to someone else.
    Closed,
    /// Its seat is still on the device that it was imported from.
    Elsewhere,
}

impl RoomStatus {
    /// `seats` is the relay's answer, if it has come.
    pub fn of(room: &KnownRoom, seats: Option<&Seats>) -> Option<Self> {
        if room.elsewhere {
            return Some(Self::Elsewhere);
        }
        let seat = seats?.rooms.iter().find(|seat| seat.code == room.code);
        Some(seat.map_or(Self::Closed, |seat| match seat.phase {
            Phase::Lobby => Self::Lobby,
            Phase::Playing if seat.turn == Some(seat.side) => Self::YourTurn,
            Phase::Playing => Self::TheirTurn,
            Phase::Over => Self::Over,
        }))
    }
}
