//! When a command may leave the outbox.

use mancala_protocol::{Code, Detail, DetailedRefusal, Phase, RefusalCode, RoomView};

use crate::result;
use crate::saves::{Command, Outbox, Unsent};

/// A room's page, in this tab or another, has this long to send a command on its own socket.
const HEAD_START_MS: u64 = 1000;

/// Why a command can no longer apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    GameOver,
    /// Another tab or device made another move.
    MovedOn,
    /// The room has expired, or the seat is someone else's.
    SeatGone,
}

/// What to do with a command that was posted, and not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    TryAgain,
    /// The relay is too old to take commands except on the room's socket.
    NeedsRoom,
    Lost(Loss),
}

impl Setback {
    /// Only what is certain to be final gives a command up. `None` is no answer at all.
    pub fn of(refusal: Option<&DetailedRefusal>) -> Self {
        use RefusalCode::{BadMessage, IllegalMove, NoSuchRoom, NotYourTurn, StaleMove};
        let Some(refusal) = refusal else {
            return Self::TryAgain;
        };
        match (refusal.code, refusal.detail) {
            (NoSuchRoom, _) | (_, Detail::Watching) => Self::Lost(Loss::SeatGone),
            (_, Detail::GameOver) => Self::Lost(Loss::GameOver),
            (StaleMove | NotYourTurn | IllegalMove, _)
            | (_, Detail::GameNotOver | Detail::NotStarted) => Self::Lost(Loss::MovedOn),
            (BadMessage, Detail::NoSuchRoute | Detail::Unknown) => Self::NeedsRoom,
            _ => Self::TryAgain,
        }
    }
}

/// How long to leave `unsent` to its room's page.
pub fn head_start_ms(unsent: &Unsent, now_ms: u64) -> u32 {
    HEAD_START_MS.saturating_sub(now_ms.abs_diff(unsent.at)) as u32
}

/// Takes out `lost` and all that followed from it. Says whether that is news to the player.
pub fn give_up(outbox: &mut Outbox, lost: &Unsent, loss: Loss) -> bool {
    // Another tab has dealt with it.
    if !outbox.list().contains(lost) {
        return false;
    }
    let was_sowing = matches!(lost.command, Command::Sow { .. });
    let follows = |unsent: &Unsent| match unsent.command {
        _ if unsent == lost || loss == Loss::SeatGone => true,
        // A later sowing might be legal in the game as it went, but it was never meant for that.
        Command::Sow { .. } => was_sowing,
        Command::Rematch { .. } => was_sowing && loss == Loss::MovedOn,
        Command::Resign { .. } => false,
    };
    outbox.retain(&mut |unsent| !(unsent.shares_seat(lost) && follows(unsent)));
    loss == Loss::SeatGone || !matches!(lost.command, Command::Rematch { .. })
}

/// Takes out each of a seat's commands that `room` shows, or rules out. Returns those that the
/// player should be told of.
pub fn settle(
    outbox: &mut Outbox,
    code: &Code,
    token: Option<&str>,
    room: &RoomView,
) -> Vec<(Unsent, Loss)> {
    let mut losses = Vec::new();
    for unsent in outbox.clone().list() {
        match fate(unsent.command, room).filter(|_| unsent.is_for(code, token)) {
            Some(Ok(())) => outbox.retain(&mut |other| other != unsent),
            Some(Err(loss)) if give_up(outbox, unsent, loss) => losses.push((unsent.clone(), loss)),
            _ => {}
        }
    }
    losses
}

/// `None` while it may yet happen. A tab's room can be older than what another tab has done.
fn fate(command: Command, room: &RoomView) -> Option<Result<(), Loss>> {
    let Some(seat) = room.you.side() else {
        return Some(Err(Loss::SeatGone));
    };
    if command.game() != room.game {
        // The next game began with this player's consent, so they have seen how that one ended.
        return (command.game() < room.game).then_some(Ok(()));
    }
    let too_late = (room.phase == Phase::Over).then_some(Err(Loss::GameOver));
    match command {
        Command::Sow { ply, pit, .. } => match room.moves.get(ply) {
            Some(&sown) if sown == pit => Some(Ok(())),
            Some(_) => Some(Err(Loss::MovedOn)),
            None => too_late,
        },
        Command::Resign { .. } if room.result.and_then(result::resigner) == Some(seat) => {
            Some(Ok(()))
        }
        Command::Resign { .. } => too_late,
        Command::Rematch { .. } => room.rematch.contains(&seat).then_some(Ok(())),
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::Side;
    use mancala_protocol::Role;

    use super::*;
    use crate::saves::Save;
    use crate::testing::{code, pit, room};

    const RESIGN: Command = Command::Resign { game: 1 };
    const REMATCH: Command = Command::Rematch { game: 1 };

    fn sow(ply: usize, number: u8) -> Command {
        let (game, pit) = (1, pit(number));
        Command::Sow { game, ply, pit }
    }

    fn unsent(number: u32, command: Command) -> Unsent {
        Unsent {
            code: code(number),
            token: None,
            rival: None,
            command,
            at: 5000,
        }
    }

    fn outbox(commands: &[Command]) -> Outbox {
        let mut outbox = Outbox::default();
        commands.iter().for_each(|&it| outbox.put(unsent(1, it)));
        outbox
    }

    /// What is left, and what is explained.
    fn settled(commands: &[Command], room: &RoomView) -> (Vec<Command>, Vec<Loss>) {
        let mut outbox = outbox(commands);
        let losses = settle(&mut outbox, &code(1), None, room);
        let losses = losses.into_iter().map(|(_, loss)| loss).collect();
        (outbox.commands(&code(1), None), losses)
    }

    fn resigned(by: Side) -> RoomView {
        let mut room = room("");
        (room.phase, room.result) = (Phase::Over, Some(result::resignation(by)));
        room
    }

    #[test]
    fn what_the_room_shows_leaves_and_the_rest_waits() {
        let commands = [sow(0, 3), sow(1, 6), RESIGN];
        assert_eq!(settled(&commands, &room("")), (commands.into(), vec![]));
        assert_eq!(settled(&commands, &room("3")).0, commands[1..]);
        assert_eq!(settled(&commands, &room("361")), (vec![RESIGN], vec![]));
        let mut over = resigned(Side::South);
        assert_eq!(settled(&[RESIGN, REMATCH], &over), (vec![REMATCH], vec![]));
        over.rematch.push(Side::South);
        assert_eq!(settled(&[REMATCH], &over), (vec![], vec![]));
    }

    #[test]
    fn a_sowing_that_was_overtaken_takes_the_later_ones_with_it_but_not_a_resignation() {
        let found = settled(&[sow(0, 3), sow(1, 6), RESIGN], &room("1"));
        assert_eq!(found, (vec![RESIGN], vec![Loss::MovedOn]));
    }

    #[test]
    fn a_rematch_outlives_a_last_sowing_that_came_too_late() {
        let found = settled(&[sow(0, 3), REMATCH], &resigned(Side::North));
        assert_eq!(found, (vec![REMATCH], vec![Loss::GameOver]));
    }

    #[test]
    fn a_lost_seat_is_explained_once() {
        let mut room = room("");
        room.you = Role::Watcher;
        let found = settled(&[sow(0, 3), RESIGN], &room);
        assert_eq!(found, (vec![], vec![Loss::SeatGone]));
    }

    #[test]
    fn a_tab_that_is_behind_drops_nothing() {
        let later = [sow(5, 1), Command::Resign { game: 2 }];
        assert_eq!(settled(&later, &room("3")), (later.into(), vec![]));
    }

    #[test]
    fn each_seat_has_its_own_queue() {
        let mut outbox = outbox(&[sow(0, 3), sow(0, 1), sow(1, 6)]);
        let other_side = Unsent {
            token: Some("tab".into()),
            ..unsent(1, RESIGN)
        };
        outbox.put(other_side.clone());
        outbox.put(unsent(2, sow(0, 3)));
        assert_eq!(outbox.next().len(), 3);
        assert_eq!(settle(&mut outbox, &code(1), None, &room("36")), []);
        assert_eq!(outbox.list(), [other_side, unsent(2, sow(0, 3))]);
    }

    #[test]
    fn of_two_tabs_that_are_refused_one_explains() {
        let (mut outbox, lost) = (outbox(&[RESIGN]), unsent(1, RESIGN));
        assert!(give_up(&mut outbox, &lost, Loss::GameOver));
        assert!(!give_up(&mut outbox, &lost, Loss::GameOver));
    }

    #[test]
    fn what_was_sent_while_storage_was_full_does_not_come_back() {
        let mut there = outbox(&[sow(0, 3), RESIGN]);
        there.apply(&outbox(&[sow(0, 3)]), outbox(&[REMATCH]));
        assert_eq!(there, outbox(&[RESIGN, REMATCH]));
    }

    #[test]
    fn only_a_final_refusal_gives_a_command_up() {
        use RefusalCode::*;
        let setback = |code, detail| Setback::of(Some(&DetailedRefusal::new(code, "", detail)));
        assert_eq!(Setback::of(None), Setback::TryAgain);
        for (code, detail, expected) in [
            (Unavailable, Detail::StoreDown, Setback::TryAgain),
            (TooFast, Detail::TooManyMessages, Setback::TryAgain),
            (NotAllowed, Detail::ProxyMisconfigured, Setback::TryAgain),
            (Unknown, Detail::Unknown, Setback::TryAgain),
            (BadMessage, Detail::NoSuchRoute, Setback::NeedsRoom),
            (StaleMove, Detail::Stale, Setback::Lost(Loss::MovedOn)),
            (NotAllowed, Detail::GameOver, Setback::Lost(Loss::GameOver)),
            (
                NoSuchRoom,
                Detail::NoSuchRoom,
                Setback::Lost(Loss::SeatGone),
            ),
        ] {
            assert_eq!(setback(code, detail), expected, "{detail:?}");
        }
    }

    #[test]
    fn a_clock_that_was_put_back_holds_nothing_up() {
        let waits = [5000, 5400, 9000, 0].map(|now| head_start_ms(&unsent(1, RESIGN), now));
        assert_eq!(waits, [1000, 600, 0, 0]);
    }
}
