//! Slow rooms, and the guest's seat while it can pass on.

use super::*;

const GONE: Duration = Duration::from_secs(10);

#[test]
fn the_host_sows_alone_and_the_guest_answers_later() {
    let mut scene = TestRoom::slow();
    assert_eq!(scene.room.protocol(), 2);
    assert_eq!(scene.ask(AMA, Command::Start), Err(Refused::AlreadyStarted));
    scene.change(AMA, sow(1, 0, 1));
    scene.leave(AMA);
    assert!(scene.room.expires_at() > scene.now + Duration::from_hours(29 * 24));
    scene.arrive(KOFI);
    scene.change(KOFI, sow(1, 1, 1));
}

#[test]
fn the_guests_seat_passes_on_until_the_guest_has_sown() {
    let mut scene = TestRoom::slow();
    scene.change(AMA, sow(1, 0, 3));
    scene.change(AMA, sow(1, 1, 1));
    for (guest, next, holder) in [(YAW, KOFI, KOFI), (KOFI, ESI, KOFI)] {
        scene.arrive(guest);
        if guest == KOFI {
            scene.change(KOFI, sow(1, 2, 1));
        }
        scene.leave(guest);
        scene.wait(GONE);
        scene.arrive(next);
        assert_eq!(scene.seat(holder), Some(GUEST));
    }
    assert_eq!(scene.ask(KOFI, Command::Leave), Err(Refused::SeatFixed));
    assert_eq!(scene.ask(AMA, Command::FreeSeat), Err(Refused::SeatFixed));
}

#[test]
fn the_relays_downtime_is_not_the_guests_absence() {
    let mut scene = TestRoom::lobby();
    scene.arrive(KOFI);
    scene.leave(KOFI);
    scene.wait(Duration::from_secs(12));
    scene.up_for = Duration::ZERO;
    scene.arrive(ESI);
    scene.wait(Duration::from_secs(9));
    assert_eq!(scene.seat(KOFI), Some(GUEST));
    scene.wait(Duration::from_secs(1));
    assert_eq!(scene.seat(ESI), Some(GUEST));
}

#[test]
fn an_emptied_seat_does_not_drift_back_to_whoever_lost_it() {
    for start in [TestRoom::lobby, TestRoom::slow] {
        for (who, command) in [(KOFI, Command::Leave), (AMA, Command::FreeSeat)] {
            let mut scene = start();
            scene.arrive(KOFI);
            scene.change(who, command);
            scene.wait(GONE);
            assert_eq!(scene.seen_by(AMA).players.north, None);
            scene.arrive(ESI);
            scene.leave(ESI);
            scene.wait(GONE);
            assert_eq!(scene.seat(ESI), Some(GUEST));
            scene.arrive(KOFI);
            assert_eq!(scene.seat(KOFI), Some(GUEST));
        }
    }
}

#[test]
fn only_the_guest_leaves_and_only_the_host_frees_and_a_waiting_friend_sits_down() {
    let mut scene = TestRoom::lobby();
    assert_eq!(scene.ask(AMA, Command::FreeSeat), Ok(false));
    scene.arrive(KOFI);
    scene.arrive(ESI);
    assert_eq!(scene.ask(AMA, Command::Leave), Err(Refused::SeatFixed));
    assert_eq!(scene.ask(KOFI, Command::FreeSeat), Err(Refused::SeatFixed));
    assert_eq!(scene.ask(ESI, Command::Leave), Err(Refused::Watching));
    scene.change(AMA, Command::FreeSeat);
    assert_eq!((scene.seat(ESI), scene.seat(KOFI)), (Some(GUEST), None));
    scene.change(AMA, Command::Start);
    assert_eq!(scene.ask(ESI, Command::Leave), Err(Refused::SeatFixed));
    assert!(scene.room.encode().starts_with(br#"{"format":1,"#));
}

#[test]
fn a_host_whose_seat_was_claimed_is_not_given_the_guests() {
    let mut scene = TestRoom::slow();
    scene.arrive(KOFI);
    scene.arrive(ESI);
    scene.leave(AMA);
    scene.change(ESI, Command::Claim { side: HOST });
    let id = scene.seen_by(KOFI).claim.unwrap().id;
    scene.change(KOFI, Command::AnswerClaim { id, grant: true });
    scene.leave(KOFI);
    scene.arrive(AMA);
    scene.wait(GONE);
    let seats = [AMA, ESI, KOFI].map(|who| scene.seat(who));
    assert_eq!(seats, [None, Some(HOST), Some(GUEST)]);
}
