//! How games and rooms are described in lists.

use mancala_engine::{Seeds, Side};
use mancala_words::{Person, msg, t};

use super::join::facts;
use super::{online, play, settings};
use crate::coach::Standing;
use crate::online::{ListedRoom, RoomStatus};
use crate::opening::{HeadStart, Opening};
use crate::saves::{FriendSetUp, KnownRoom, Mode, Preferences, SavedGame};
use crate::seating::{Seating, given_name};

pub fn computer_choices(prefs: &Preferences) -> String {
    let (level, seeds) = (settings::level(prefs.level), prefs.seeds.get());
    match prefs.first {
        Side::South => t!(home_computer_you_first, level, seeds),
        Side::North => t!(home_computer_it_first, level, seeds),
    }
}

pub fn friend_choices(prefs: &Preferences) -> String {
    let seating = Seating::of_friends(Side::South, &prefs.friend.players);
    let FriendSetUp {
        seeds, head_start, ..
    } = prefs.friend;
    facts(&[pair(&seating), opening(seeds, head_start, &seating)])
}

fn opening(seeds: Seeds, head_start: Option<HeadStart>, seating: &Seating) -> String {
    let mut parts = vec![t!(seeds, seeds: seeds.get())];
    parts.extend(head_start.map(|it| t!(list_head_start, who: seating.names[it.side])));
    facts(&parts)
}

/// The board that a game began on.
pub(super) fn start(saved: &SavedGame) -> String {
    match Opening::of(&saved.game.start()) {
        Some(it) => opening(it.seeds, it.head_start, &saved.seating()),
        None => t!(list_set_position),
    }
}

fn pair(seating: &Seating) -> String {
    let name = |side| t!(list_rival, who: seating.names[side]);
    t!(list_pair, first: name(Side::South), second: name(Side::North))
}

pub fn opponent(saved: &SavedGame) -> String {
    match (saved.mode, saved.level) {
        (Mode::Online, _) => {
            t!(list_online, who: saved.rival.clone().map_or(Person::Friend, Person::Named))
        }
        (_, Some(level)) => t!(list_computer, level: settings::level(level)),
        _ if saved.seating() == Seating::neutral(saved.side) => t!(list_friend),
        _ => pair(&saved.seating()),
    }
}

/// Where a game stands, and how it was played.
pub fn standing(saved: &SavedGame) -> String {
    let (position, side) = (saved.game.position(), saved.side);
    let mut parts = vec![match saved.result() {
        Some(result) => play::result(&saved.seating(), &position, result),
        None => t!(list_score, own: position.store(side), other: position.store(side.rival())),
    }];
    parts.push(start(saved));
    parts.extend(saved.hinted.then(|| t!(list_hinted)));
    parts.extend(saved.undone.then(|| t!(list_undone)));
    facts(&parts)
}

/// Who is on the other side of a room.
pub fn rival(room: &KnownRoom) -> String {
    t!(list_rival, who: person(room))
}

fn person(room: &KnownRoom) -> Person {
    room.rival.as_deref().map_or(Person::Friend, given_name)
}

pub fn room(listed: &ListedRoom) -> String {
    match listed.status {
        Some(RoomStatus::Elsewhere) => t!(list_room_ask),
        Some(RoomStatus::Closed) => t!(list_room_gone, code: listed.room.code.grouped()),
        _ => online::room_title(&listed.room.code),
    }
}

pub fn remove_room(room: &KnownRoom) -> String {
    t!(list_room_remove, who: person(room))
}

pub fn rematch_wanted(room: &KnownRoom) -> String {
    t!(reminder_rematch, who: person(room))
}

/// The tab's `title`, with what waits for the player in these rooms.
pub fn tab_title(title: &str, waiting: &[ListedRoom]) -> String {
    let wants_rematch = |it: &&ListedRoom| it.status == Some(RoomStatus::RematchWanted);
    let title = match waiting.iter().find(wants_rematch) {
        Some(listed) => facts(&[rematch_wanted(&listed.room), title.into()]),
        None => title.into(),
    };
    match waiting.len() {
        0 => title,
        waiting => t!(reminder_title, waiting, title),
    }
}

pub fn room_status(status: RoomStatus) -> String {
    let status = match status {
        RoomStatus::Lobby => msg!(list_room_lobby),
        RoomStatus::YourTurn => msg!(list_room_your_turn),
        RoomStatus::TheirTurn => msg!(list_room_their_turn),
        RoomStatus::Invited => msg!(list_room_invited),
        RoomStatus::RematchWanted => msg!(list_room_rematch_wanted),
        RoomStatus::RematchOffered => msg!(list_room_rematch_offered),
        RoomStatus::Unsent => msg!(list_room_unsent),
        RoomStatus::Over => msg!(list_room_over),
        RoomStatus::Closed => msg!(list_room_closed),
        RoomStatus::Elsewhere => msg!(list_room_elsewhere),
    };
    status.text()
}

/// How today's puzzle stands. `days` is the streak.
pub fn daily(standing: Standing, days: u32) -> String {
    match (standing, days) {
        (Standing::Solved, ..=1) => t!(home_daily_solved),
        (Standing::Solved, _) => t!(home_daily_solved_streak, days),
        (Standing::Shown, _) => t!(home_daily_shown),
        (Standing::Open, 0) => t!(home_daily_about),
        (Standing::Open, _) => t!(home_daily_streak, days),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::known_room;

    #[test]
    fn the_title_counts_what_waits_and_names_a_rematch() {
        let waiting = [RoomStatus::YourTurn, RoomStatus::RematchWanted].map(|status| ListedRoom {
            room: known_room(1, ""),
            status: Some(status),
            waits: true,
        });
        let titles = [0, 1, 2].map(|count| tab_title("Mancala", &waiting[..count]));
        let rematch = "(2) Your friend wants a rematch · Mancala";
        assert_eq!(titles, ["Mancala", "(1) Mancala", rematch]);
    }
}
