use super::*;

const CLAIM: Command = Command::Claim { side: Side::North };

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn north_name(scene: &TestRoom) -> Option<String> {
    scene.seen_by(AMA).players.north.unwrap().name
}

/// Kofi is away in the middle of a game, and `who` is asking for his seat.
fn claimed_by(who: u8) -> (TestRoom, impl Fn(bool) -> Command) {
    let mut scene = TestRoom::playing();
    scene.arrive(who);
    scene.leave(KOFI);
    scene.change(who, CLAIM);
    let id = scene.seen_by(AMA).claim.unwrap().id;
    (scene, move |grant| Command::AnswerClaim { id, grant })
}

#[test]
fn a_join_changes_a_name_only_if_it_brings_one() {
    let mut scene = TestRoom::playing();
    assert_eq!(scene.ask(KOFI, Command::Join { name: None }), Ok(false));
    let name = visitor(ESI).name;
    scene.change(KOFI, Command::Join { name });
    assert_eq!(north_name(&scene).as_deref(), Some("Esi"));
    scene.change(KOFI, Command::Rename { name: None });
    assert_eq!(north_name(&scene), None);
}

#[test]
fn a_lobby_passes_on_the_seat_of_a_guest_gone_for_ten_seconds_in_a_row() {
    let mut scene = TestRoom::lobby();
    scene.arrive(KOFI);
    scene.arrive(ESI);
    for _ in 0..2 {
        scene.arrive(KOFI);
        scene.leave(KOFI);
        scene.wait(seconds(9));
        assert_eq!(scene.seat(ESI), None);
    }
    scene.wait(seconds(1));
    assert_eq!(scene.seat(ESI), Some(GUEST));
    assert_eq!(scene.seat(KOFI), None);
    assert_eq!(north_name(&scene).as_deref(), Some("Esi"));
}

#[test]
fn a_guest_long_gone_keeps_the_seat_until_someone_else_comes() {
    let mut scene = TestRoom::lobby();
    scene.arrive(KOFI);
    scene.leave(KOFI);
    scene.wait(seconds(60));
    assert_eq!(scene.seat(KOFI), Some(GUEST));
    scene.arrive(ESI);
    assert_eq!(scene.seat(ESI), Some(GUEST));
}

#[test]
fn neither_the_hosts_seat_nor_one_in_a_game_passes_by_itself() {
    for (mut scene, leaver) in [(TestRoom::lobby(), AMA), (TestRoom::playing(), KOFI)] {
        scene.arrive(KOFI);
        scene.arrive(ESI);
        scene.leave(leaver);
        scene.wait(seconds(3600));
        assert_eq!(scene.seat(ESI), None);
    }
}

#[test]
fn only_a_watcher_claims_and_only_an_away_seat_and_one_at_a_time() {
    let (mut scene, _) = claimed_by(ESI);
    scene.arrive(YAW);
    let south = Command::Claim { side: Side::South };
    assert_eq!(scene.ask(ESI, south), Err(Refused::HolderPresent));
    assert_eq!(scene.ask(AMA, CLAIM), Err(Refused::AlreadySeated));
    assert_eq!(scene.ask(YAW, CLAIM), Err(Refused::AnotherClaim));
    assert_eq!(scene.ask(ESI, CLAIM), Ok(false));
    let yours = [AMA, ESI, YAW].map(|who| scene.seen_by(who).claim.unwrap().yours);
    assert_eq!(yours, [false, true, false]);
}

#[test]
fn only_the_other_player_grants_and_a_nameless_device_keeps_the_name() {
    let (mut scene, answer) = claimed_by(YAW);
    assert_eq!(scene.ask(YAW, answer(true)), Err(Refused::Watching));
    assert_eq!(scene.ask(KOFI, answer(true)), Err(Refused::NoSuchClaim));
    scene.change(AMA, answer(true));
    assert_eq!((scene.seat(YAW), scene.seat(KOFI)), (Some(GUEST), None));
    assert_eq!(north_name(&scene).as_deref(), Some("Kofi"));
    assert_eq!(scene.seen_by(AMA).claim, None);
}

#[test]
fn an_answer_cannot_grant_a_later_claim() {
    let (mut scene, answer) = claimed_by(ESI);
    scene.change(AMA, answer(false));
    assert_eq!((scene.seat(ESI), scene.seen_by(ESI).claim), (None, None));
    scene.change(ESI, CLAIM);
    assert_eq!(scene.ask(AMA, answer(true)), Err(Refused::NoSuchClaim));
}

#[test]
fn a_claim_ends_for_good_when_the_holder_returns_or_the_claimant_leaves() {
    let (mut holder_came, answer) = claimed_by(ESI);
    let mut claimant_went = holder_came.clone();
    holder_came.arrive(KOFI);
    holder_came.leave(KOFI);
    claimant_went.leave(ESI);
    claimant_went.arrive(ESI);
    for mut scene in [holder_came, claimant_went] {
        assert_eq!(scene.seen_by(AMA).claim, None);
        assert_eq!(scene.ask(AMA, answer(true)), Err(Refused::NoSuchClaim));
    }
}

#[test]
fn a_guest_who_left_while_the_clock_was_ahead_does_not_keep_the_seat() {
    let mut scene = TestRoom::lobby();
    scene.arrive(KOFI);
    let right_time = scene.now;
    scene.wait(Duration::from_hours(40 * 24));
    scene.leave(KOFI);
    scene.now = right_time;
    scene.arrive(ESI);
    scene.wait(Duration::from_secs(10));
    assert_eq!(scene.seat(ESI), Some(GUEST));
}

#[test]
fn only_the_claimant_takes_a_claim_back() {
    let (mut scene, answer) = claimed_by(ESI);
    assert_eq!(scene.ask(AMA, Command::CancelClaim), Ok(false));
    scene.change(ESI, Command::CancelClaim);
    assert_eq!(scene.ask(AMA, answer(true)), Err(Refused::NoSuchClaim));
}
