//! What a room's page shows, and what it does when the relay says no.

use mancala_protocol::{DetailedRefusal, Phase, RefusalCode, RoomView};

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
}

/// What follows from a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// The page shows whatever there is to show.
    Nothing,
    Notify,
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
    dead_end: Option<Screen>,
}

impl RoomClient {
    pub fn screen(&self) -> Screen {
        self.dead_end.unwrap_or(match &self.state {
            None => Screen::Joining,
            Some(state) if state.room().phase == Phase::Lobby => Screen::Lobby,
            Some(_) => Screen::Game,
        })
    }

    pub fn receive(&mut self, room: RoomView) {
        self.clear_trouble();
        match &mut self.state {
            Some(state) => state.receive(room),
            None => self.state = Some(RoomState::new(room)),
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
            state.refused(refusal.code);
            // Another tab got there first, and the board shows what it played.
            if refusal.code == RefusalCode::StaleMove {
                return Response::Nothing;
            }
            if state.next_message().is_none() {
                return Response::Notify;
            }
        }
        self.refusal = Some(refusal.clone());
        Response::Nothing
    }
}

#[cfg(test)]
mod tests {
    use mancala_protocol::Detail;

    use super::*;
    use crate::online::Incoming;
    use crate::testing::{pit, room};

    fn refusal(code: RefusalCode) -> DetailedRefusal {
        DetailedRefusal::new(code, "", Detail::Unknown)
    }

    fn playing() -> RoomClient {
        let mut client = RoomClient::default();
        client.receive(room(""));
        client
    }

    #[test]
    fn a_room_that_needs_a_newer_app_is_left_but_not_forgotten() {
        let mut client = RoomClient::default();
        let response = client.refused(&refusal(RefusalCode::UpdateNeeded));
        client.closed();
        assert_eq!(
            (response, client.screen()),
            (Response::HangUp, Screen::UpdateNeeded)
        );
    }

    #[test]
    fn a_room_that_cannot_be_read_says_so_until_one_can() {
        let newer = r#"{"type":"room","phase":"paused"}"#;
        assert_eq!(Incoming::parse(newer), Some(Incoming::UnreadableRoom));
        assert_eq!(Incoming::parse(r#"{"type":"gossip"}"#), None);
        let mut client = playing();
        client.receive_unreadable();
        assert_eq!(client.screen(), Screen::Unreadable);
        client.receive(room("3"));
        assert_eq!(client.screen(), Screen::Game);
    }

    #[test]
    fn a_busy_relay_is_trouble_only_while_something_waits_to_be_sent() {
        let (mut client, busy) = (playing(), refusal(RefusalCode::Unavailable));
        assert_eq!(client.refused(&busy), Response::Notify);
        client.state.as_mut().unwrap().sow(pit(1));
        assert_eq!(client.refused(&busy), Response::Nothing);
        assert_eq!(client.refusal, Some(busy));
    }
}
