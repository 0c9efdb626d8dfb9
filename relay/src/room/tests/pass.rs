use super::*;

const RIGHT: &str = "12345678";

fn offered_by(who: u8) -> TestRoom {
    let mut scene = TestRoom::playing();
    scene.change(who, offer(RIGHT));
    scene
}

/// As the hub judges it.
fn takes(scene: &mut TestRoom, who: u8, digits: &str) -> bool {
    let pass = PassHash::of(digits);
    scene.ask(who, Command::TryPass(pass)).unwrap();
    let who = visitor(who).token_hash;
    scene.room.has_used_pass(who, pass, scene.now)
}

#[test]
fn a_pass_moves_the_seat_and_its_name_once_but_not_its_subscription() {
    let mut scene = offered_by(KOFI);
    scene.change(KOFI, notify("kofi"));
    assert!(takes(&mut scene, YAW, RIGHT));
    assert_eq!((scene.seat(YAW), scene.seat(KOFI)), (Some(GUEST), None));
    assert_eq!(scene.room.name(GUEST).as_deref(), Some("Kofi"));
    assert_eq!(scene.room.seats[GUEST].clone().unwrap().subscription, None);

    let moved = scene.room.clone();
    let outcomes = [YAW, ESI, KOFI].map(|who| takes(&mut scene, who, RIGHT));
    assert_eq!((outcomes, scene.room), ([true, false, false], moved));
}

#[test]
fn a_pass_is_void_after_five_wrong_tries_and_not_before() {
    for (wrong, works) in [(4, true), (5, false)] {
        let mut scene = offered_by(KOFI);
        assert!((0..wrong).all(|_| !takes(&mut scene, ESI, "00000000")));
        assert_eq!(takes(&mut scene, YAW, RIGHT), works);
    }
}

#[test]
fn a_pass_lasts_five_minutes_and_then_leaves_no_trace() {
    for (seconds, works) in [(299, true), (300, false)] {
        let mut scene = offered_by(KOFI);
        scene.wait(Duration::from_secs(seconds));
        assert_eq!(takes(&mut scene, YAW, RIGHT), works);
        scene.change(AMA, sow(1, 0, 1));
        assert_eq!(scene.room.encode().starts_with(br#"{"format":1,"#), !works);
    }
}

#[test]
fn a_new_pass_replaces_the_old_and_neither_rival_nor_watcher_has_a_part() {
    let mut scene = offered_by(KOFI);
    assert_eq!(scene.ask(ESI, offer(RIGHT)), Err(Refused::Watching));
    let rivals = scene.ask(AMA, Command::TryPass(PassHash::of(RIGHT)));
    assert_eq!(rivals, Err(Refused::AlreadySeated));
    scene.change(KOFI, offer("87654321"));
    assert!(!takes(&mut scene, YAW, RIGHT));
    assert!(takes(&mut scene, YAW, "87654321"));
}

#[test]
fn a_players_old_device_never_takes_the_guests_seat_by_itself() {
    for old in [AMA, KOFI] {
        let mut scene = TestRoom::slow();
        scene.arrive(old);
        scene.change(old, offer(RIGHT));
        assert!(takes(&mut scene, YAW, RIGHT));
        scene.wait(Duration::ZERO);
        scene.wait(Duration::from_secs(60));
        scene.leave(old);
        scene.arrive(old);
        assert_eq!(scene.seat(old), None);
    }
}
