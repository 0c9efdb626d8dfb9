use mancala_protocol::{AlertEvent, Outcome};

use super::*;

fn subscribed() -> TestRoom {
    let mut scene = TestRoom::playing();
    scene.change(AMA, notify("ama"));
    scene.change(KOFI, notify("kofi"));
    scene
}

fn alert_for(scene: &mut TestRoom, who: u8, command: Command) -> Option<DueAlert> {
    let (before, code) = (scene.room.clone(), "482913".parse().unwrap());
    scene.change(who, command);
    let actor = visitor(who).token_hash;
    scene.room.alert_after(&before, actor, &code)
}

#[test]
fn the_rival_is_alerted_once_to_each_turn_ending_and_request() {
    use AlertEvent::{Over, Rematch, Turn};
    let mut scene = subscribed();
    let name = visitor(AMA).name;
    for (who, command, expected) in [
        (AMA, sow(1, 0, 3), None),
        (AMA, sow(1, 1, 1), Some((KOFI, Turn, None))),
        (AMA, Command::Rename { name: None }, None),
        (AMA, Command::Rename { name }, None),
        (KOFI, sow(1, 2, 1), Some((AMA, Turn, None))),
        (
            KOFI,
            Command::Resign { game: 1 },
            Some((AMA, Over, Some(Outcome::Won))),
        ),
        (
            KOFI,
            Command::Rematch { game: 1 },
            Some((AMA, Rematch, None)),
        ),
        (AMA, Command::Rematch { game: 1 }, Some((KOFI, Turn, None))),
        (
            AMA,
            Command::Resign { game: 2 },
            Some((KOFI, Over, Some(Outcome::Won))),
        ),
        (
            KOFI,
            Command::Rematch { game: 2 },
            Some((AMA, Rematch, None)),
        ),
        // Game 3 opens on the turn of the player who has just agreed to it.
        (AMA, Command::Rematch { game: 2 }, None),
        (KOFI, Command::Notify(None), None),
        (AMA, sow(3, 0, 1), None),
    ] {
        let due = alert_for(&mut scene, who, command.clone());
        let found = due.map(|due| (due.to, due.alert.event, due.alert.outcome, due.alert.rival));
        let rival = visitor(who).name.as_ref().map(DisplayName::text);
        let expected = expected.map(|(to, event, end)| (visitor(to).token_hash, event, end, rival));
        assert_eq!(found, expected, "{command:?}");
    }
}

#[test]
fn a_game_that_is_played_out_tells_the_rival_how_it_went_for_them() {
    let (mut seen, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    while seen.len() < 3 {
        let (mut scene, mut last) = (subscribed(), None);
        while let Some(side) = scene.room.summary().turn {
            let pits: Vec<_> = scene.room.game.position().legal_pits().collect();
            let sowing = sow(
                1,
                scene.room.game.ply(),
                random.choice(pits).unwrap().number(),
            );
            let who = if side == GUEST { KOFI } else { AMA };
            last = alert_for(&mut scene, who, sowing).map(|due| (side.rival(), due));
        }
        let (side, due) = last.unwrap();
        let outcome = match scene.room.game.position().winner() {
            None => Outcome::Draw,
            Some(winner) if winner == side => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
        assert_eq!(
            (due.alert.event, due.alert.outcome),
            (AlertEvent::Over, Some(outcome))
        );
        if !seen.contains(&outcome) {
            seen.push(outcome);
        }
    }
}

#[test]
fn an_alert_that_was_held_back_lapses_when_its_player_acts_or_unsubscribes() {
    let mut scene = subscribed();
    let due = alert_for(&mut scene, AMA, sow(1, 0, 1)).unwrap();
    for (who, command, owed) in [
        (KOFI, Command::Rename { name: None }, true),
        (KOFI, sow(1, 1, 3), false),
        (KOFI, Command::Notify(None), false),
        (AMA, Command::Resign { game: 1 }, false),
    ] {
        let mut scene = scene.clone();
        scene.change(who, command.clone());
        assert_eq!(scene.room.still_owes(&due), owed, "{command:?}");
    }
}

#[test]
fn a_subscription_is_forgotten_only_if_it_is_the_one_that_is_gone() {
    let mut scene = subscribed();
    let forget = |path| Command::ForgetSubscription(subscription(path));
    assert_eq!(scene.ask(KOFI, forget("older")), Ok(false));
    scene.change(KOFI, forget("kofi"));
    assert_eq!(alert_for(&mut scene, AMA, sow(1, 0, 1)), None);
}

#[test]
fn a_subscription_leaves_with_its_seat_and_is_never_printed() {
    let mut scene = TestRoom::slow();
    scene.arrive(KOFI);
    assert_eq!(scene.ask(ESI, notify("esi")), Err(Refused::Watching));
    scene.change(KOFI, notify("kofi"));
    let printed = format!("{:?} {:?}", scene.room, notify("kofi"));
    assert!(!printed.contains("push.example"), "{printed}");
    scene.arrive(ESI);
    scene.change(KOFI, Command::Leave);
    assert_eq!(scene.seat(ESI), Some(GUEST));
    assert_eq!(alert_for(&mut scene, AMA, sow(1, 0, 1)), None);
}
