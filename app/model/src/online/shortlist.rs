//! Which games and rooms Home shows, and in what order.

use mancala_protocol::Seats;

use super::listing::RoomStatus;
use crate::saves::{Games, KnownRoom, Rooms, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    Game(SavedGame),
    /// Its status is unknown until the relay answers.
    Room(KnownRoom, Option<RoomStatus>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortlist {
    pub shown: Vec<Listed>,
    /// How many are left for the history to list.
    pub more: usize,
}

/// Why something is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    FriendWaits,
    UnderWay,
    WaitsForFriend,
    OnlyComputerMoved,
    Over,
}

impl Claim {
    const STRONGEST_FIRST: [Self; 5] = [
        Self::FriendWaits,
        Self::UnderWay,
        Self::WaitsForFriend,
        Self::OnlyComputerMoved,
        Self::Over,
    ];

    fn of_game(saved: &SavedGame) -> Self {
        match saved.session().undone() {
            Some(_) => Self::UnderWay,
            None => Self::OnlyComputerMoved,
        }
    }

    /// Until the relay answers, the last board seen is the best guess.
    fn of_room(room: &KnownRoom, status: Option<RoomStatus>) -> Self {
        let was_own_turn = room.position.and_then(|it| it.to_move()) == Some(room.side);
        match status {
            Some(RoomStatus::YourTurn) => Self::FriendWaits,
            Some(RoomStatus::Over | RoomStatus::Closed) => Self::Over,
            None if room.recorded.is_some() => Self::Over,
            None if was_own_turn && !room.in_lobby => Self::FriendWaits,
            _ => Self::WaitsForFriend,
        }
    }
}

impl Shortlist {
    /// Home stays short.
    pub const MOST: usize = 3;

    /// Among equals, the latest comes first. `seats` is the relay's answer, if it has come.
    pub fn of(games: &Games, rooms: &Rooms, seats: Option<&Seats>) -> Self {
        let (mut shown, mut more) = (Vec::new(), 0);
        let mut add = |listed| match listed {
            _ if shown.len() < Self::MOST => shown.push(listed),
            // It is about to be forgotten, so the history will not have it.
            Listed::Room(_, Some(RoomStatus::Closed)) => {}
            _ => more += 1,
        };
        for claim in Claim::STRONGEST_FIRST {
            for room in rooms.list() {
                let status = RoomStatus::of(room, seats);
                if Claim::of_room(room, status) == claim {
                    add(Listed::Room(room.clone(), status));
                }
            }
            for saved in games.unfinished() {
                if Claim::of_game(saved) == claim {
                    add(Listed::Game(saved.clone()));
                }
            }
        }
        Self { shown, more }
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Level, Side};
    use mancala_protocol::{Phase, SeatSummary};

    use super::*;
    use crate::route::LocalLink;
    use crate::testing::game;

    const COMPUTER_OPENS: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0/n";

    /// Each is an id, a start and moves against the computer. The last is the latest.
    fn games(list: &[(&str, &str, &str)]) -> Games {
        let mut games = Games::default();
        for &(id, start, moves) in list {
            let link = LocalLink::new(Some(Level::Easy), game(start, "").start());
            let mut saved = SavedGame::new(id.into(), &link, 0);
            saved.game = game(start, moves);
            games.keep(saved);
        }
        games
    }

    /// Each is a code and the moves last seen there by South. The last is the latest.
    fn rooms(list: &[(&str, &str)]) -> Rooms {
        let mut rooms = Rooms::default();
        for &(code, moves) in list {
            rooms.keep(KnownRoom {
                code: code.parse().unwrap(),
                side: Side::South,
                rival: None,
                in_lobby: false,
                recorded: None,
                elsewhere: false,
                position: Some(game("4", moves).position()),
            });
        }
        rooms
    }

    /// Each is a code and whose turn it is. With no turn, the game is over.
    fn seats(list: &[(&str, Option<Side>)]) -> Seats {
        let seat = |&(code, turn): &(&str, Option<Side>)| {
            let phase = turn.map_or(Phase::Over, |_| Phase::Playing);
            SeatSummary::new(code.parse().unwrap(), Side::South, phase, turn)
        };
        Seats::new(list.iter().map(seat).collect())
    }

    fn names(list: &Shortlist) -> Vec<&str> {
        let names = list.shown.iter().map(|listed| match listed {
            Listed::Game(saved) => &saved.id,
            Listed::Room(room, _) => room.code.as_str(),
        });
        names.collect()
    }

    #[test]
    fn games_in_which_only_the_computer_moved_do_not_push_a_real_one_off() {
        let idle = ["a", "b", "c", "d"].map(|id| (id, COMPUTER_OPENS, "1"));
        let games = games(&[&[("real", "4", "12")][..], &idle].concat());
        let list = Shortlist::of(&games, &Rooms::default(), None);
        assert_eq!((names(&list), list.more), (vec!["real", "d", "c"], 2));
    }

    #[test]
    fn a_friend_who_waits_comes_first_and_a_finished_room_last() {
        let rooms = rooms(&[("100001", "1"), ("100002", "1"), ("100003", "1")]);
        let seats = seats(&[
            ("100001", Some(Side::South)),
            ("100002", Some(Side::North)),
            ("100003", None),
        ]);
        let list = Shortlist::of(&games(&[("local", "4", "12")]), &rooms, Some(&seats));
        assert_eq!(names(&list), ["100001", "local", "100002"]);
        assert_eq!(list.more, 1);
    }

    #[test]
    fn a_closed_room_is_not_promised_as_one_more() {
        let games = games(&["a", "b", "c"].map(|id| (id, "4", "12")));
        let list = Shortlist::of(&games, &rooms(&[("100001", "1")]), Some(&seats(&[])));
        assert_eq!((names(&list), list.more), (vec!["c", "b", "a"], 0));
    }

    #[test]
    fn before_the_relay_answers_the_last_board_decides_the_order_but_claims_nothing() {
        let rooms = rooms(&[("100001", "12"), ("100002", "1")]);
        let list = Shortlist::of(&Games::default(), &rooms, None);
        assert_eq!((names(&list), list.more), (vec!["100001", "100002"], 0));
        assert!(matches!(list.shown[0], Listed::Room(_, None)));
    }
}
