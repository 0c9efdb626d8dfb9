//! What is said in and about rooms.

use mancala_engine::Side;
use mancala_protocol::{Claim, Code, Phase, Reaction};

use super::{count, play};
use crate::online::Visit;
use crate::seating::Seating;

pub const RECONNECTING: &str = "Reconnecting… Your game is safe";
pub const RELAY_BUSY: &str = "The server is busy. Still trying…";
/// The words before a flag, the flag, and the words after it.
pub const THIS_COMPUTER_ONLY: [&str; 3] = [
    "This link works on this computer only. To play with a phone on your network, run the relay with ",
    "--listen 0.0.0.0:8080",
    " and open the address that it prints on both devices.",
];

pub const REACTIONS: [(Reaction, &str); 6] = [
    (Reaction::Hello, "Hello!"),
    (Reaction::WellPlayed, "Well played!"),
    (Reaction::Wow, "Wow!"),
    (Reaction::Oops, "Oops!"),
    (Reaction::Thanks, "Thanks!"),
    (Reaction::GoodGame, "Good game!"),
];

pub fn reaction(seating: &Seating, from: Side, reaction: Reaction) -> Option<String> {
    let (_, words) = REACTIONS.iter().find(|(known, _)| *known == reaction)?;
    Some(format!("{}: {words}", play::name(seating, from)))
}

pub fn room_title(code: &Code) -> String {
    format!("Room {}", code.grouped())
}

pub fn no_such_room(code: &Code) -> String {
    format!(
        "There is no room {}. Check the digits with your friend; unused rooms also close after a while.",
        code.grouped()
    )
}

/// Whatever about the room needs this player's attention.
pub fn news(visit: &Visit) -> Option<String> {
    let (room, seating) = (visit.room(), visit.seating());
    let name = |side| play::name(&seating, side);
    let others = || {
        Side::BOTH
            .into_iter()
            .filter(|&side| Some(side) != visit.seat())
    };
    if let Some(side) = visit.claimed() {
        return Some(format!(
            "Waiting for {} to agree…",
            play::name_within(&seating, side.rival())
        ));
    }
    if visit.was_turned_down() {
        return Some("The other player said no".into());
    }
    if let Some(away) = others().find(|&side| !visit.is_online(side)) {
        return Some(format!("{} is away", name(away)));
    }
    let asker = others().find(|side| room.phase == Phase::Over && room.rematch.contains(side));
    let waiting = || {
        visit.has_asked_for_rematch().then(|| {
            format!(
                "Waiting for {}…",
                play::name_within(&seating, seating.bottom.rival())
            )
        })
    };
    asker
        .map(|asker| format!("{} wants a rematch", name(asker)))
        .or_else(waiting)
}

/// The running score, and who is watching.
pub fn score(visit: &Visit) -> String {
    let (room, seating) = (visit.room(), visit.seating());
    let score = |side| format!("{} {}", play::name(&seating, side), room.score[side]);
    let mut parts = vec![format!(
        "Games: {}, {}",
        score(seating.bottom),
        score(seating.bottom.rival())
    )];
    match visit.seat() {
        None => parts.insert(0, "Watching".into()),
        Some(_) if room.watchers > 0 => parts.push(count(room.watchers as usize, "watcher")),
        Some(_) => {}
    }
    parts.join(" · ")
}

/// What the lobby is waiting for.
pub fn lobby(visit: &Visit) -> &'static str {
    let both_here = Side::BOTH.into_iter().all(|side| visit.is_online(side));
    match visit.seat() {
        Some(Side::South) if both_here => "Your friend is here. Start when you are ready.",
        Some(Side::South) => "Waiting for your friend to join…",
        Some(Side::North) if both_here => "You are in. Waiting for the host to start…",
        Some(Side::North) => "You are in, but the host is away.",
        None if visit.is_online(Side::North) => "Both seats are taken, so you are watching.",
        None => "The guest has left. Their seat passes on in a few seconds.",
    }
}

/// A seat in the lobby: who is in it, and whether they are here.
pub fn seat(visit: &Visit, side: Side) -> (String, &'static str) {
    let Some(player) = &visit.room().players[side] else {
        return ("Free seat".into(), "waiting");
    };
    let name = player
        .name
        .as_deref()
        .unwrap_or(if side == Side::South { "Host" } else { "Guest" });
    let you = if visit.seat() == Some(side) {
        " (you)"
    } else {
        ""
    };
    (
        format!("{name}{you}"),
        if player.online { "here" } else { "away" },
    )
}

pub fn claim(claim: &Claim) -> String {
    let who = claim
        .name
        .as_ref()
        .map_or("Someone".into(), |name| format!("Someone called {name}"));
    format!(
        "{who} asks for your friend’s seat. Agree only if you know that it is your friend on another device."
    )
}
