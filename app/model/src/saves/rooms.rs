use std::ops::Not;

use mancala_engine::{Position, Rules, Side};
use mancala_protocol::{Code, MAX_SEAT_CODES};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::format::{Kind, Save};
use super::list::{Entry, Flaw, List};

/// This browser's proof of its seats, and the rooms that they are in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rooms {
    pub token: Option<String>,
    pub(super) rooms: List<KnownRoom>,
    /// Taken off the list by the player, latest first. The first release drops this and all below.
    #[serde(default, deserialize_with = "if_readable")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dismissed: Vec<KnownRoom>,
    /// For each room, the game and the ply that the player last saw there.
    #[serde(default, deserialize_with = "if_readable")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seen: Vec<Seen>,
    /// The rooms in which the rival has asked for a rematch.
    #[serde(default, deserialize_with = "if_readable")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rematches: Vec<Code>,
    /// The matches whose next game waits for the player.
    #[serde(default, deserialize_with = "if_readable")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    matches: Vec<Code>,
}

/// What waits for the player in a room whose game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Rematch,
    NextGame,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Seen {
    code: Code,
    game: u32,
    ply: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownRoom {
    pub code: Code,
    pub side: Side,
    pub rival: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub in_lobby: bool,
    /// The id of its last game to reach the history, so that one deleted there stays deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded: Option<String>,
    /// It came in a file, and its seat is still another device's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub elsewhere: bool,
    /// The board when it was last seen. It is only a picture, so an older app may drop it.
    #[serde(
        default,
        deserialize_with = "if_readable",
        skip_serializing_if = "Option::is_none"
    )]
    pub position: Option<Position>,
}

/// A picture or a note that cannot be read must not cost the player a seat.
fn if_readable<'de, D, T>(field: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Ok(crate::json::read(<&RawValue>::deserialize(field)?.get()).unwrap_or_default())
}

impl KnownRoom {
    pub fn rules(&self) -> Rules {
        self.position.unwrap_or_default().rules()
    }

    /// Whether the player was to move when the room was last seen.
    pub fn was_own_turn(&self) -> bool {
        let mover = self.position.and_then(|position| position.to_move());
        mover == Some(self.side) && !self.in_lobby && !self.elsewhere && self.recorded.is_none()
    }
}

fn take(rooms: &mut Vec<KnownRoom>, code: &Code) -> Option<KnownRoom> {
    let place = rooms.iter().position(|room| room.code == *code)?;
    Some(rooms.remove(place))
}

impl Entry for KnownRoom {
    fn read(text: &str) -> Result<Self, Flaw> {
        crate::json::read(text).ok_or(Flaw::Shape)
    }
}

impl Save for Rooms {
    const KIND: Kind = Kind::Rooms;

    fn apply(&mut self, base: &Self, changed: Self) {
        self.token = self.token.take().or(changed.token);
        for room in changed.rooms.entries.into_iter().rev() {
            if base.is_dismissed(&room.code) {
                self.bring_back(&room.code);
            }
            if !base.list().contains(&room) {
                self.keep(room);
            }
        }
        for room in changed.dismissed.iter().rev() {
            if !base.is_dismissed(&room.code) {
                self.dismiss(&room.code);
            }
        }
        for seen in changed.seen.iter().filter(|it| !base.seen.contains(it)) {
            self.mark_seen(&seen.code, seen.game, seen.ply);
        }
    }

    fn unreadable(&mut self) -> Option<&mut Vec<String>> {
        Some(&mut self.rooms.unreadable)
    }
}

impl Rooms {
    /// Past this many, a room in which no game is being played makes way.
    pub const MAX: usize = 30;

    /// Latest first.
    pub fn list(&self) -> &[KnownRoom] {
        &self.rooms.entries
    }

    /// Puts `room` first in the list. One that was dismissed stays so.
    pub fn keep(&mut self, room: KnownRoom) {
        if room.recorded.is_none() {
            self.note_sequel(&room.code, None);
        }
        if let Some(dismissed) = self.dismissed.iter_mut().find(|it| it.code == room.code) {
            *dismissed = room;
            return;
        }
        take(&mut self.rooms.entries, &room.code);
        self.rooms.entries.insert(0, room);
        while let Some(spare) = self.spare().cloned() {
            self.forget(&spare);
        }
    }

    /// The room to drop from a list that is too long. It is never the latest.
    fn spare(&self) -> Option<&Code> {
        let older = self.list().get(1..).filter(|it| it.len() >= Self::MAX)?;
        let oldest = |is: &dyn Fn(&KnownRoom) -> bool| older.iter().rev().find(|room| is(room));
        let room = oldest(&|room| room.recorded.is_some() && self.sequel(&room.code).is_none())
            .or_else(|| oldest(&|room| room.elsewhere || room.in_lobby));
        if room.is_some() || older.len() < MAX_SEAT_CODES {
            return room.map(|room| &room.code);
        }
        let room = oldest(&|room| !room.was_own_turn()).or(older.last());
        room.map(|room| &room.code)
    }

    pub fn forget(&mut self, code: &Code) {
        take(&mut self.rooms.entries, code);
        take(&mut self.dismissed, code);
        self.seen.retain(|seen| seen.code != *code);
        self.note_sequel(code, None);
    }

    /// Takes a room off the list, where no tab will put it again unless the player brings it back.
    pub fn dismiss(&mut self, code: &Code) {
        if let Some(room) = take(&mut self.rooms.entries, code) {
            self.dismissed.insert(0, room);
        }
        if let Some(oldest) = self.dismissed.get(Self::MAX) {
            self.forget(&oldest.code.clone());
        }
    }

    pub fn bring_back(&mut self, code: &Code) {
        if let Some(room) = take(&mut self.dismissed, code) {
            self.keep(room);
        }
    }

    pub fn is_dismissed(&self, code: &Code) -> bool {
        self.dismissed.iter().any(|room| room.code == *code)
    }

    /// A room that is listed or dismissed.
    pub fn known(&self, code: &Code) -> Option<&KnownRoom> {
        let mut all = self.list().iter().chain(&self.dismissed);
        all.find(|room| room.code == *code)
    }

    /// The game and the ply that the player last saw in a room.
    pub fn seen(&self, code: &Code) -> Option<(u32, usize)> {
        let seen = self.seen.iter().find(|seen| seen.code == *code)?;
        Some((seen.game, seen.ply))
    }

    pub fn mark_seen(&mut self, code: &Code, game: u32, ply: usize) {
        let mut seen = std::mem::take(&mut self.seen);
        seen.retain(|seen| seen.code != *code && self.known(&seen.code).is_some());
        let code = code.clone();
        seen.push(Seen { code, game, ply });
        self.seen = seen;
    }

    /// What was last known to wait there.
    pub fn sequel(&self, code: &Code) -> Option<Sequel> {
        let rematch = self.rematches.contains(code).then_some(Sequel::Rematch);
        rematch.or(self.matches.contains(code).then_some(Sequel::NextGame))
    }

    pub fn note_sequel(&mut self, code: &Code, sequel: Option<Sequel>) {
        self.rematches.retain(|other| other != code);
        self.matches.retain(|other| other != code);
        match sequel {
            Some(Sequel::Rematch) => self.rematches.push(code.clone()),
            Some(Sequel::NextGame) => self.matches.push(code.clone()),
            None => {}
        }
    }

    pub fn get(&self, code: &Code) -> Option<&KnownRoom> {
        self.list().iter().find(|room| room.code == *code)
    }

    /// Adds the rooms of another device that are not here yet, as far as there is space. Returns
    /// how many it added, and how many it left out.
    pub(super) fn merge(&mut self, others: &[KnownRoom]) -> (usize, usize) {
        let (mut added, mut left_out) = (0, 0);
        for room in others {
            match self.known(&room.code) {
                Some(_) => {}
                None if self.list().len() >= Self::MAX => left_out += 1,
                None => {
                    added += 1;
                    self.rooms.entries.push(KnownRoom {
                        recorded: None,
                        elsewhere: true,
                        ..room.clone()
                    });
                }
            }
        }
        (added, left_out)
    }
}

/// A room in South's list, last seen after `moves`.
#[cfg(test)]
pub(crate) fn known_room(number: u32, moves: &str) -> KnownRoom {
    KnownRoom {
        code: crate::testing::code(number),
        side: Side::South,
        rival: None,
        in_lobby: false,
        recorded: None,
        elsewhere: false,
        position: Some(crate::testing::game("4", moves).position()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::{read, write};
    use crate::testing::code;

    fn finished(number: u32) -> KnownRoom {
        KnownRoom {
            recorded: Some("a game".into()),
            ..known_room(number, "")
        }
    }

    #[test]
    fn finished_rooms_never_push_off_a_game_a_rematch_or_a_match() {
        let mut rooms = Rooms::default();
        rooms.keep(known_room(0, ""));
        rooms.keep(known_room(1, "1"));
        rooms.keep(finished(2));
        rooms.note_sequel(&code(2), Some(Sequel::Rematch));
        rooms.keep(finished(3));
        rooms.note_sequel(&code(3), Some(Sequel::NextGame));
        (4..100).for_each(|number| rooms.keep(finished(number)));
        assert_eq!(rooms.list().len(), Rooms::MAX);
        assert!(
            [0, 1, 2, 3, 99]
                .iter()
                .all(|&n| rooms.get(&code(n)).is_some())
        );
    }

    #[test]
    fn games_being_played_stay_for_as_many_as_the_relay_will_watch() {
        let mut rooms = Rooms::default();
        rooms.keep(known_room(0, ""));
        (1..60).for_each(|number| rooms.keep(known_room(number, "1")));
        assert_eq!(rooms.list().len(), MAX_SEAT_CODES);
        assert!(rooms.get(&code(0)).is_some() && rooms.get(&code(1)).is_none());
    }

    #[test]
    fn a_dismissed_room_follows_its_game_but_comes_back_only_when_asked() {
        let mut rooms = Rooms::default();
        rooms.keep(known_room(1, ""));
        rooms.dismiss(&code(1));
        rooms.keep(finished(1));
        let mut rooms: Rooms = read(&write(&rooms)).unwrap();
        assert_eq!(
            (rooms.merge(&[finished(1)]), rooms.list()),
            ((0, 0), &[][..])
        );
        rooms.bring_back(&code(1));
        assert_eq!(rooms.list(), [finished(1)]);
    }

    #[test]
    fn what_was_done_while_storage_was_full_is_put_on_top_of_another_tabs_work() {
        let mut base = Rooms::default();
        base.keep(known_room(1, ""));
        let (mut here, mut there) = (base.clone(), base.clone());
        here.mark_seen(&code(1), 2, 7);
        here.dismiss(&code(1));
        there.keep(known_room(2, ""));
        there.apply(&base, here);
        assert_eq!(there.list(), [known_room(2, "")]);
        assert_eq!(there.seen(&code(1)), Some((2, 7)));
    }

    #[test]
    fn notes_that_cannot_be_read_do_not_cost_the_token() {
        let data = r#"{"token":"t","rooms":[],"dismissed":7,"seen":[{}],"rematches":["x"]}"#;
        let rooms: Rooms = read(&format!(r#"{{"version":1,"data":{data}}}"#)).unwrap();
        assert_eq!(rooms.token.as_deref(), Some("t"));
    }

    #[test]
    fn a_room_keeps_its_board_and_outlives_one_that_cannot_be_read() {
        let position = |field: &str| {
            let text = format!(r#"{{"code":"482913","side":"north","position":{field}}}"#);
            KnownRoom::read(&text).unwrap().position
        };
        let start = Position::default();
        assert_eq!(position(&format!("\"{start}\"")), Some(start));
        assert_eq!((position("\"1,2\""), position("[7]")), (None, None));
    }
}
