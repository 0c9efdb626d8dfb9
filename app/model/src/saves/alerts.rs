//! Where this browser has asked for turn alerts.

use mancala_protocol::Code;
use serde::{Deserialize, Serialize};

use super::format::{Kind, Save};
use super::rooms::Rooms;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alerts {
    /// The relay's key, for which the browser's subscription was made.
    pub key: Option<String>,
    rooms: Vec<Alerted>,
    /// The rooms in which the player has answered the invitation, or used the switch.
    answered: Vec<Code>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Alerted {
    code: Code,
    /// What the relay was last given. `None` while the room is dismissed, and its alerts stopped.
    endpoint: Option<String>,
}

impl Save for Alerts {
    const KIND: Kind = Kind::Alerts;

    fn apply(&mut self, base: &Self, changed: Self) {
        if changed.key != base.key {
            self.key.clone_from(&changed.key);
        }
        for room in base.rooms.iter().filter(|it| !changed.rooms.contains(it)) {
            self.turn_off(&room.code);
        }
        for room in changed.rooms.iter().filter(|it| !base.rooms.contains(it)) {
            self.given(&room.code, room.endpoint.clone());
        }
        changed.answered.iter().for_each(|code| self.answer(code));
    }
}

impl Alerts {
    /// The player wants alerts in this room, and the relay now has `endpoint` for it.
    pub fn given(&mut self, code: &Code, endpoint: Option<String>) {
        self.turn_off(code);
        let code = code.clone();
        self.rooms.push(Alerted { code, endpoint });
    }

    pub fn turn_off(&mut self, code: &Code) {
        self.rooms.retain(|room| room.code != *code);
        self.answer(code);
    }

    pub fn answer(&mut self, code: &Code) {
        if !self.has_answered(code) {
            self.answered.push(code.clone());
        }
    }

    pub fn has_answered(&self, code: &Code) -> bool {
        self.answered.contains(code)
    }

    /// The endpoint that the relay should have for a room.
    pub fn endpoint(&self, code: &Code) -> Option<&str> {
        let room = self.rooms.iter().find(|room| room.code == *code)?;
        room.endpoint.as_deref()
    }

    /// The listed rooms in which alerts are wanted.
    pub fn wanted(&self, rooms: &Rooms) -> Vec<Code> {
        self.codes(&|room| rooms.get(&room.code).is_some())
    }

    /// The rooms that have left the list, and whose alerts the relay has yet to stop.
    pub fn to_stop(&self, rooms: &Rooms) -> Vec<Code> {
        self.codes(&|room| rooms.get(&room.code).is_none() && room.endpoint.is_some())
    }

    /// Drops what is said of rooms that can never come back.
    pub fn tidy(&mut self, rooms: &Rooms) {
        let is_known = |code: &Code| rooms.known(code).is_some();
        self.rooms
            .retain(|room| room.endpoint.is_some() || is_known(&room.code));
        self.answered.retain(is_known);
    }

    fn codes(&self, is_picked: &dyn Fn(&Alerted) -> bool) -> Vec<Code> {
        let picked = self.rooms.iter().filter(|room| is_picked(room));
        picked.map(|room| room.code.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::known_room;
    use crate::testing::code;

    #[test]
    fn alerts_stop_while_a_room_is_dismissed_and_go_with_it() {
        let (mut rooms, mut alerts, code) = (Rooms::default(), Alerts::default(), code(1));
        let only = std::slice::from_ref(&code);
        rooms.keep(known_room(1, ""));
        alerts.given(&code, Some("there".into()));
        assert_eq!(alerts.to_stop(&rooms), []);

        rooms.dismiss(&code);
        assert_eq!(
            (&alerts.to_stop(&rooms)[..], alerts.wanted(&rooms)),
            (only, vec![])
        );
        alerts.given(&code, None);
        alerts.tidy(&rooms);
        assert_eq!(alerts.to_stop(&rooms), []);

        rooms.bring_back(&code);
        assert_eq!(
            (&alerts.wanted(&rooms)[..], alerts.endpoint(&code)),
            (only, None)
        );
        rooms.forget(&code);
        alerts.tidy(&rooms);
        assert_eq!(alerts, Alerts::default());
    }

    #[test]
    fn one_tabs_changes_go_on_top_of_anothers() {
        let mut base = Alerts::default();
        base.given(&code(1), Some("a".into()));
        let (mut here, mut there) = (base.clone(), base.clone());
        here.turn_off(&code(1));
        here.given(&code(2), Some("b".into()));
        there.given(&code(3), Some("c".into()));
        there.apply(&base, here);
        let endpoints = [1, 2, 3].map(|number| there.endpoint(&code(number)));
        assert_eq!(endpoints, [None, Some("b"), Some("c")]);
    }
}
