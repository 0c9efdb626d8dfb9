//! How games and rooms are described in lists.

use mancala_engine::{Seeds, Side};
use mancala_words::{Person, msg, t};

use super::join::facts;
use super::{online, play, settings};
use crate::coach::Standing;
use crate::online::RoomStatus;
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
    let who = room.rival.as_deref().map_or(Person::Friend, given_name);
    t!(list_rival, who)
}

pub fn room(room: &KnownRoom) -> String {
    match room.elsewhere {
        true => t!(list_room_ask),
        false => online::room_title(&room.code),
    }
}

pub fn room_status(status: RoomStatus) -> String {
    let status = match status {
        RoomStatus::Lobby => msg!(list_room_lobby),
        RoomStatus::YourTurn => msg!(list_room_your_turn),
        RoomStatus::TheirTurn => msg!(list_room_their_turn),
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
