//! What a list of rooms can say of each.

use mancala_protocol::{Code, MATCH_GAMES, Phase, SeatSummary};

use crate::saves::{KnownRoom, Outbox, Rooms, Sequel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStatus {
    Lobby,
    YourTurn,
    TheirTurn,
    /// The host of a slow room has moved, and nobody has joined yet.
    Invited,
    Over,
    /// The rival has asked for a rematch.
    RematchWanted,
    /// This player has.
    RematchOffered,
    /// A game of a match is over, and this player has yet to ask for the next.
    NextGame,
    /// Something that this player did there is still in the outbox.
    Unsent,
    /// It has expired, or its seat has gone to another device.
    Closed,
    /// Its seat is still on the device that it was imported from.
    Elsewhere,
}

impl RoomStatus {
    pub fn of(seat: &SeatSummary) -> Self {
        let match_goes_on = seat.is_match && seat.game.is_some_and(|it| it % MATCH_GAMES > 0);
        let has_asked = seat.rematch.contains(&seat.side);
        match seat.phase {
            Phase::Lobby => Self::Lobby,
            Phase::Playing if seat.turn == Some(seat.side) => Self::YourTurn,
            Phase::Playing if seat.guest == Some(false) => Self::Invited,
            Phase::Playing => Self::TheirTurn,
            Phase::Over if match_goes_on && has_asked => Self::TheirTurn,
            Phase::Over if match_goes_on => Self::NextGame,
            Phase::Over if has_asked => Self::RematchOffered,
            Phase::Over if seat.rematch.is_empty() => Self::Over,
            Phase::Over => Self::RematchWanted,
        }
    }

    /// Whether the rival is waiting for this player.
    pub fn waits(self) -> bool {
        matches!(self, Self::YourTurn | Self::RematchWanted | Self::NextGame)
    }

    pub fn sequel(self) -> Option<Sequel> {
        match self {
            Self::RematchWanted => Some(Sequel::Rematch),
            Self::NextGame => Some(Sequel::NextGame),
            _ => None,
        }
    }

    /// What is likely to be true still, however long ago the room was seen.
    fn remembered(room: &KnownRoom, rooms: &Rooms) -> Option<Self> {
        if room.recorded.is_none() {
            return room.was_own_turn().then_some(Self::YourTurn);
        }
        Some(match rooms.sequel(&room.code) {
            Some(Sequel::Rematch) => Self::RematchWanted,
            Some(Sequel::NextGame) => Self::NextGame,
            None => Self::Over,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedRoom {
    pub room: KnownRoom,
    /// `None` where it is not known.
    pub status: Option<RoomStatus>,
    /// As far as is known, the rival is waiting for this player.
    pub waits: bool,
}

/// How things stand between this tab and the relay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Asking,
    Live,
    Lost,
    /// There is no room to ask about, but for the one that is open.
    Idle,
}

/// What the relay says of one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    code: Code,
    status: RoomStatus,
    /// The game, and a count of what has happened in it. It never falls.
    progress: (u32, usize),
    has_alerts: bool,
}

impl Report {
    fn of(seat: &SeatSummary) -> Self {
        let plies = seat.moves.as_ref().map_or(0, |moves| moves.len());
        let endings = usize::from(seat.phase == Phase::Over) + seat.rematch.len();
        Self {
            code: seat.code.clone(),
            status: RoomStatus::of(seat),
            progress: (seat.game.unwrap_or(0), plies + endings),
            has_alerts: seat.alerts,
        }
    }
}

/// What this tab has heard of the player's rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    reach: Reach,
    reports: Vec<Report>,
    /// Rooms that have just been forgotten, until the player has been shown so.
    pub closed: Vec<KnownRoom>,
}

impl Survey {
    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// Takes the relay's word for every room.
    pub fn hear_all(&mut self, seats: &[SeatSummary]) {
        (self.reach, self.reports) = (Reach::Live, seats.iter().map(Report::of).collect());
    }

    /// Takes the answer to a command, unless a later word has overtaken it.
    pub fn hear(&mut self, seat: &SeatSummary) {
        let new = Report::of(seat);
        let old = self.reports.iter_mut().find(|old| old.code == new.code);
        if let Some(old) = old.filter(|old| old.progress <= new.progress) {
            *old = new;
        }
    }

    /// What was heard will not be kept up to date, so it is no longer believed.
    pub fn fall_silent(&mut self, reach: Reach) {
        self.reach = reach;
        self.reports.clear();
    }

    /// Whether the relay says that it sends this seat no alerts.
    pub fn lacks_alerts(&self, code: &Code) -> bool {
        self.report(code).is_some_and(|report| !report.has_alerts)
    }

    /// Latest first, and then those that have closed.
    pub fn list(&self, rooms: &Rooms, outbox: &Outbox) -> Vec<ListedRoom> {
        let mut list = Vec::new();
        let closed = self.closed.iter();
        let closed = closed.filter(|room| rooms.known(&room.code).is_none());
        for room in rooms.list().iter().chain(closed) {
            let remembered = RoomStatus::remembered(room, rooms);
            let status = match self.report(&room.code) {
                _ if rooms.get(&room.code).is_none() => Some(RoomStatus::Closed),
                _ if room.elsewhere => Some(RoomStatus::Elsewhere),
                _ if !outbox.commands(&room.code, None).is_empty() => Some(RoomStatus::Unsent),
                Some(report) => Some(report.status),
                None => remembered.filter(|_| self.reach == Reach::Lost),
            };
            list.push(ListedRoom {
                room: room.clone(),
                status,
                waits: status.or(remembered).is_some_and(RoomStatus::waits),
            });
        }
        list
    }

    fn report(&self, code: &Code) -> Option<&Report> {
        self.reports.iter().find(|report| report.code == *code)
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::Side;

    use super::RoomStatus::*;
    use super::*;
    use crate::saves::{Command, Unsent, known_room};
    use crate::testing::{code, seat};

    /// The player was to move in room 1, and the rival in room 2.
    fn statuses(survey: &Survey, outbox: &Outbox) -> Vec<Option<RoomStatus>> {
        let mut rooms = Rooms::default();
        rooms.keep(known_room(2, "1"));
        rooms.keep(known_room(1, ""));
        let list = survey.list(&rooms, outbox);
        list.iter().map(|listed| listed.status).collect()
    }

    #[test]
    fn a_seat_says_who_is_waiting_for_whom() {
        let mut seat = seat(1, "1");
        assert_eq!(RoomStatus::of(&seat), TheirTurn);
        seat.guest = Some(false);
        assert_eq!(RoomStatus::of(&seat), Invited);
        seat.phase = Phase::Over;
        assert_eq!(RoomStatus::of(&seat), Over);
        seat.rematch = vec![Side::North];
        assert_eq!(RoomStatus::of(&seat), RematchWanted);
        seat.rematch = vec![Side::South];
        assert_eq!(RoomStatus::of(&seat), RematchOffered);
    }

    #[test]
    fn a_match_waits_for_its_player_until_the_fifth_game_is_over() {
        let mut seat = seat(1, "1");
        (seat.phase, seat.is_match, seat.game) = (Phase::Over, true, Some(4));
        assert_eq!(RoomStatus::of(&seat), NextGame);
        seat.rematch = vec![Side::South];
        assert_eq!(RoomStatus::of(&seat), TheirTurn);
        seat.game = Some(5);
        assert_eq!(RoomStatus::of(&seat), RematchOffered);
    }

    #[test]
    fn out_of_reach_a_match_still_waits_for_its_next_game() {
        let (mut survey, mut rooms) = (Survey::default(), Rooms::default());
        rooms.keep(KnownRoom {
            recorded: Some("a game".into()),
            ..known_room(1, "")
        });
        rooms.note_sequel(&code(1), NextGame.sequel());
        survey.fall_silent(Reach::Lost);
        let listed = &survey.list(&rooms, &Outbox::default())[0];
        assert_eq!((listed.status, listed.waits), (Some(NextGame), true));
    }

    #[test]
    fn out_of_reach_it_is_still_the_players_turn_but_may_not_be_the_rivals() {
        let (mut survey, outbox) = (Survey::default(), Outbox::default());
        survey.hear_all(&[seat(1, ""), seat(2, "1")]);
        assert_eq!(
            statuses(&survey, &outbox),
            [Some(YourTurn), Some(TheirTurn)]
        );
        survey.fall_silent(Reach::Lost);
        assert_eq!(statuses(&survey, &outbox), [Some(YourTurn), None]);
    }

    #[test]
    fn what_is_unsent_is_not_a_turn_that_waits() {
        let (mut survey, mut outbox) = (Survey::default(), Outbox::default());
        survey.hear_all(&[seat(1, "")]);
        outbox.put(Unsent {
            code: code(1),
            token: None,
            rival: None,
            command: Command::Resign { game: 1 },
            at: 0,
        });
        assert_eq!(statuses(&survey, &outbox), [Some(Unsent), None]);
    }

    #[test]
    fn a_slow_answer_to_a_move_does_not_hide_the_rivals_reply() {
        let (mut survey, outbox) = (Survey::default(), Outbox::default());
        survey.hear_all(&[seat(1, "11"), seat(2, "")]);
        survey.hear(&seat(1, "1"));
        survey.hear(&seat(2, "1"));
        assert_eq!(
            statuses(&survey, &outbox),
            [Some(YourTurn), Some(TheirTurn)]
        );
    }

    #[test]
    fn a_closed_room_is_shown_as_such_unless_its_seat_has_come_back() {
        let survey = Survey {
            closed: vec![known_room(1, ""), known_room(3, "")],
            ..Survey::default()
        };
        let found = statuses(&survey, &Outbox::default());
        assert_eq!(found, [None, None, Some(Closed)]);
    }
}
