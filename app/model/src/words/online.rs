//! What is said in and about rooms.

use mancala_engine::Side;
use mancala_protocol::{Claim, Code, DetailedRefusal, Phase, Reaction};
use mancala_words::{Message, msg, t};

use super::join::facts;
use crate::online::RoomState;
use crate::seating::Seating;

pub const REACTIONS: [(Reaction, Message); 6] = [
    (Reaction::Hello, msg!(react_hello)),
    (Reaction::WellPlayed, msg!(react_well_played)),
    (Reaction::Wow, msg!(react_wow)),
    (Reaction::Oops, msg!(react_oops)),
    (Reaction::Thanks, msg!(react_thanks)),
    (Reaction::GoodGame, msg!(react_good_game)),
];

pub fn reaction(seating: &Seating, from: Side, reaction: Reaction) -> Option<String> {
    let (_, message) = REACTIONS.iter().find(|(known, _)| *known == reaction)?;
    Some(t!(react_said, who: seating.names[from], reaction: message.text()))
}

/// A relay of another version may give a detail that is not known here, or none. Then its own
/// sentence names the cause better than any of ours could.
pub fn refusal(refusal: &DetailedRefusal) -> String {
    mancala_words::refusal(refusal.detail).unwrap_or_else(|| refusal.message.clone())
}

/// Why the relay did not do as asked: it said no, or could not be reached.
pub fn failure(answer: Option<&DetailedRefusal>) -> String {
    answer.map_or_else(|| t!(online_needs_connection), refusal)
}

pub fn room_title(code: &Code) -> String {
    t!(room_title, code: code.grouped())
}

pub fn no_such_room(code: &Code) -> String {
    t!(online_no_such_room, code: code.grouped())
}

/// Whatever about the room needs this player's attention.
pub fn news(state: &RoomState) -> Option<String> {
    let (room, Seating { names, bottom, .. }) = (state.room(), state.seating());
    let others = Side::BOTH.into_iter();
    let mut others = others.filter(|&side| Some(side) != state.seat());
    if let Some(side) = state.claimed() {
        return Some(t!(claim_waiting, who: names[side.rival()]));
    }
    if state.was_turned_down() {
        return Some(t!(claim_turned_down));
    }
    if let Some(away) = others.clone().find(|&side| !state.is_online(side)) {
        return Some(t!(room_away, who: names[away]));
    }
    match others.find(|side| room.phase == Phase::Over && room.rematch.contains(side)) {
        Some(asker) => Some(t!(room_wants_rematch, who: names[asker])),
        None if state.has_asked_for_rematch() => {
            Some(t!(room_waiting_for, who: names[bottom.rival()]))
        }
        None => None,
    }
}

/// The running score, and who is watching.
pub fn score(state: &RoomState) -> String {
    let (room, Seating { names, bottom, .. }) = (state.room(), state.seating());
    let score = t!(
        room_score,
        near: names[bottom],
        near_games: room.score[bottom],
        far: names[bottom.rival()],
        far_games: room.score[bottom.rival()],
    );
    match (state.seat(), room.watchers) {
        (None, _) => facts(&[t!(room_watching), score]),
        (Some(_), 0) => score,
        (Some(_), watchers) => facts(&[score, t!(room_watchers, watchers)]),
    }
}

/// What the lobby is waiting for.
pub fn lobby(state: &RoomState) -> String {
    let who = state.name_in_room(Side::South);
    let waiting = match state.seat() {
        Some(Side::South) if state.both_online() => msg!(lobby_ready),
        Some(Side::South) => msg!(lobby_waiting_for_guest),
        Some(Side::North) if state.both_online() => return t!(lobby_waiting_for_start, who),
        Some(Side::North) => return t!(lobby_host_away, who),
        None if state.is_online(Side::North) => msg!(lobby_watching),
        None => msg!(lobby_seat_passing),
    };
    waiting.text()
}

/// Who is in a seat of the lobby.
pub fn seat_holder(state: &RoomState, side: Side) -> String {
    let player = match state.name_of(side) {
        _ if state.room().players[side].is_none() => return t!(lobby_free_seat),
        Some(name) => name.into(),
        None => state.name_in_room(side).to_string(),
    };
    if state.seat() == Some(side) {
        t!(lobby_own_seat, player)
    } else {
        player
    }
}

pub fn presence(state: &RoomState, side: Side) -> String {
    match &state.room().players[side] {
        None => t!(lobby_seat_waiting),
        Some(player) if player.online => t!(lobby_seat_here),
        Some(_) => t!(lobby_seat_away),
    }
}

pub fn claim(claim: &Claim) -> String {
    match &claim.name {
        Some(asker) => t!(claim_from_named, asker),
        None => t!(claim_from_unnamed),
    }
}
