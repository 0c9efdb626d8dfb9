//! What a room's page shows, and what it does when the relay says no.

use mancala_engine::Side;
use mancala_protocol::{
    ClientMessage, Detail, DetailedRefusal, Phase, RefusalCode, RoomExtras, RoomView,
};

use super::retry::is_passing;
use super::room::RoomState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Joining,
    Lobby,
    Game,
    NoSuchRoom,
    Full,
    UpdateNeeded,
    Unreadable,
    /// The relay hung up, and asked not to be called again unbidden.
    Closed,
    /// The page stays out of the room, where any socket would be given a free seat.
    SeatLost(SeatLoss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatLoss {
    /// It is another device's now.
    Moved,
    /// This player gave it up.
    Left,
    /// The host freed it, or it passed to another guest.
    PassedOn,
}

/// What a player has asked of the relay about their own seat, or the guest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChange {
    Leave,
    Free,
    HandOver,
}

/// What follows from a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// The page shows whatever there is to show.
    Nothing,
    Notify,
    /// Say that the relay is too old for what was asked.
    RelayTooOld,
    HangUp,
    /// Hang up, and take the room off this device's list.
    ForgetRoom,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomClient {
    /// `None` until the relay has first sent the room.
    pub state: Option<RoomState>,
    /// What stands in the way, until the next room comes.
    pub refusal: Option<DetailedRefusal>,
    /// The seat that this page had when it last knew.
    held: Option<Side>,
    asked: Option<SeatChange>,
    dead_end: Option<Screen>,
}

impl RoomClient {
    pub fn holding(held: Option<Side>) -> Self {
        Self {
            held,
            ..Self::default()
        }
    }

    pub fn screen(&self) -> Screen {
        self.dead_end.unwrap_or(match &self.state {
            None => Screen::Joining,
            Some(state) if state.room().phase == Phase::Lobby => Screen::Lobby,
            Some(_) => Screen::Game,
        })
    }

    /// A game that starts waits for a player who is in the middle of typing their name.
    pub fn screen_while(&self, is_naming: bool) -> Screen {
        match self.screen() {
            Screen::Game if is_naming => Screen::Lobby,
            screen => screen,
        }
    }

    /// Says what became of this page's seat, if the room shows that it has gone.
    pub fn receive(&mut self, room: RoomView, extras: RoomExtras) -> Option<SeatLoss> {
        self.clear_trouble();
        let held = std::mem::replace(&mut self.held, room.you.side());
        let loss = held
            .filter(|_| held != self.held)
            .map(|held| self.loss(held, &room));
        // Whoever opens a room that they have already left only wants to look.
        if self.state.is_some() || self.held.is_some() {
            self.dead_end = loss.map(Screen::SeatLost);
        }
        if loss.is_some() {
            (self.held, self.asked) = (None, None);
        }
        match &mut self.state {
            Some(state) => state.receive(room, extras),
            None => self.state = Some(RoomState::new(room, extras)),
        }
        loss
    }

    fn loss(&self, held: Side, room: &RoomView) -> SeatLoss {
        let was_loose = match &self.state {
            Some(state) => state.is_guest_seat_loose(),
            None => room.phase == Phase::Lobby,
        };
        let is_taken = room.players[held].is_some();
        match self.asked {
            Some(SeatChange::Leave) => SeatLoss::Left,
            Some(SeatChange::HandOver) if is_taken => SeatLoss::Moved,
            _ if held == Side::North && was_loose => SeatLoss::PassedOn,
            _ => SeatLoss::Moved,
        }
    }

    pub fn asked(&self) -> Option<SeatChange> {
        self.asked
    }

    /// Notes what is being asked, so that its outcome can be put into the right words.
    pub fn ask(&mut self, change: SeatChange) -> ClientMessage {
        self.asked = Some(change);
        match change {
            SeatChange::Leave => ClientMessage::Leave,
            SeatChange::Free => ClientMessage::FreeSeat,
            SeatChange::HandOver => ClientMessage::HandOver,
        }
    }

    pub fn receive_unreadable(&mut self) {
        self.dead_end = Some(Screen::Unreadable);
    }

    pub fn closed(&mut self) {
        self.dead_end.get_or_insert(Screen::Closed);
    }

    pub fn clear_trouble(&mut self) {
        (self.refusal, self.dead_end) = (None, None);
    }

    pub fn refused(&mut self, refusal: &DetailedRefusal) -> Response {
        let (dead_end, response) = match refusal.code {
            RefusalCode::NoSuchRoom => (Screen::NoSuchRoom, Response::ForgetRoom),
            // Coming back would only turn another of this player's tabs out.
            RefusalCode::RoomFull => (Screen::Full, Response::HangUp),
            RefusalCode::UpdateNeeded => (Screen::UpdateNeeded, Response::HangUp),
            _ => return self.refused_message(refusal),
        };
        (self.dead_end, self.refusal) = (Some(dead_end), Some(refusal.clone()));
        response
    }

    fn refused_message(&mut self, refusal: &DetailedRefusal) -> Response {
        if let Some(state) = &mut self.state {
            let was_cancelling = state.next_message() == Some(ClientMessage::CancelClaim);
            state.refused(refusal);
            // An older relay does not know every message, and most can be done without.
            let is_unknown = matches!(refusal.detail, Detail::Unreadable | Detail::Unknown);
            if refusal.code == RefusalCode::BadMessage && is_unknown {
                return match self.asked.take() {
                    None if !was_cancelling => Response::Nothing,
                    _ => Response::RelayTooOld,
                };
            }
            // Another tab got there first, and the board shows what it played.
            if refusal.code == RefusalCode::StaleMove {
                return Response::Nothing;
            }
            if state.next_message().is_none() || !is_passing(refusal) {
                return Response::Notify;
            }
        }
        self.refusal = Some(refusal.clone());
        Response::Nothing
    }
}

#[cfg(test)]
mod tests;
