use mancala_engine::Rules;
use mancala_protocol::{Ending, GameResult};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn only_the_host_starts_once_and_with_both_present() {
    let mut scene = TestRoom::lobby();
    assert_eq!(scene.ask(AMA, Command::Start), Err(Refused::PlayerMissing));
    scene.arrive(KOFI);
    assert_eq!(scene.ask(AMA, sow(1, 0, 3)), Err(Refused::NotStarted));
    assert_eq!(scene.ask(KOFI, Command::Start), Err(Refused::NotHost));
    scene.leave(KOFI);
    assert_eq!(scene.ask(AMA, Command::Start), Err(Refused::PlayerMissing));
    scene.arrive(KOFI);
    assert_eq!(scene.room.summary().turn, None);
    scene.change(AMA, Command::Start);
    assert_eq!(scene.room.summary().turn, Some(Side::South));
    assert_eq!(scene.ask(AMA, Command::Start), Err(Refused::AlreadyStarted));
}

#[test]
fn a_sowing_is_checked_for_staleness_then_turn_then_legality() {
    let mut scene = TestRoom::playing();
    scene.change(AMA, sow(1, 0, 3));
    for (who, command, verdict) in [
        (AMA, sow(1, 0, 3), Ok(false)),
        (AMA, sow(1, 0, 4), Err(Refused::Stale)),
        (KOFI, sow(1, 2, 4), Err(Refused::Stale)),
        (KOFI, sow(2, 1, 4), Err(Refused::Stale)),
        (KOFI, sow(1, 1, 3), Err(Refused::NotYourTurn)),
        (AMA, sow(1, 1, 3), Err(Refused::EmptyPit)),
        (ESI, sow(1, 1, 4), Err(Refused::Watching)),
    ] {
        assert_eq!(scene.ask(who, command.clone()), verdict, "{command:?}");
    }
}

#[test]
fn a_resignation_counts_once() {
    let (mut scene, resign) = (TestRoom::playing(), Command::Resign { game: 1 });
    scene.change(KOFI, resign.clone());
    assert_eq!(scene.ask(KOFI, resign.clone()), Ok(false));
    assert_eq!(scene.ask(AMA, resign), Err(Refused::GameOver));
    assert_eq!(scene.ask(AMA, sow(1, 0, 3)), Err(Refused::GameOver));
    let room = scene.seen_by(KOFI);
    let (winner, reason) = (Some(Side::South), Ending::Resigned);
    assert_eq!(room.result, Some(GameResult { winner, reason }));
    assert_eq!(room.score, BySide { south: 1, north: 0 });
    assert_eq!(scene.room.summary().turn, None);
}

#[test]
fn a_rematch_needs_both_and_the_other_side_opens() {
    let (mut scene, rematch) = (TestRoom::playing(), Command::Rematch { game: 1 });
    assert_eq!(scene.ask(AMA, rematch.clone()), Err(Refused::GameNotOver));
    scene.change(AMA, Command::Resign { game: 1 });
    scene.change(AMA, rematch.clone());
    assert_eq!(scene.ask(AMA, rematch.clone()), Ok(false));
    assert_eq!(scene.seen_by(KOFI).rematch, [Side::South]);
    scene.change(KOFI, rematch.clone());

    let room = scene.seen_by(KOFI);
    assert_eq!((room.game, room.first), (2, Side::North));
    assert_eq!(room.position.to_move(), Some(Side::North));
    assert_eq!((room.result, room.rematch), (None, vec![]));
    assert_eq!(room.score, BySide { south: 0, north: 1 });
    assert_eq!(scene.ask(KOFI, rematch), Ok(false));
    let late = Command::Resign { game: 1 };
    assert_eq!(scene.ask(AMA, late), Err(Refused::Stale));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_anyone_sends_the_room_keeps_true_books(
        rules in prop::sample::select(Rules::ALL.to_vec()),
        steps in prop::collection::vec((AMA..=YAW, 0..200_u8, 1..=6_u8), 1500)
    ) {
        let mut scene = TestRoom::new(terms(json!({"rules": rules})).unwrap()).started();
        let mut wins = BySide::<u32>::default();
        for (who, kind, pit) in steps {
            let before = scene.seen_by(who);
            let (game, side) = (before.game, Side::BOTH[usize::from(pit % 2)]);
            let id = before.claim.map_or(0, |claim| claim.id);
            let command = match kind {
                0..8 => { scene.leave(who); continue }
                8..20 => { scene.arrive(who); continue }
                20 => Command::Resign { game },
                21..40 => Command::Rematch { game },
                40..50 => Command::Claim { side },
                50..60 => Command::AnswerClaim { id, grant: pit > 2 },
                60..63 => offer(&pit.to_string()),
                63..70 => Command::TryPass(PassHash::of(&pit.to_string())),
                70..72 => notify("any"),
                72 => Command::CancelClaim,
                _ => sow(game, before.moves.len(), pit),
            };
            let earlier = scene.room.clone();
            let changed = scene.ask(who, command) == Ok(true);
            let after = scene.seen_by(who);
            if let (None, Some(GameResult { winner: Some(side), .. })) = (before.result, after.result) {
                wins[side] += 1;
            }
            if after.moves.len() > before.moves.len() {
                prop_assert_eq!(before.you.side(), before.position.to_move());
            }
            prop_assert_eq!(after.version, before.version + u64::from(changed));
            prop_assert_eq!(after.score, wins);
            prop_assert!(!after.position.is_over() || after.phase == Phase::Over);
            prop_assert_eq!((AMA..=YAW).filter_map(|who| scene.seat(who)).count(), 2);
            if changed {
                let (room, bytes) = (&scene.room, scene.room.encode());
                for known in [None, Some(&earlier)] {
                    prop_assert_eq!(&Room::decode(&bytes, known).unwrap(), room);
                }
                let (code, who) = ("482913".parse().unwrap(), visitor(who).token_hash);
                let listed = Room::stored_seat(&bytes, &code, who).map(|(entry, _)| entry);
                prop_assert_eq!(listed, room.seat_entry(&code, who));
                prop_assert_eq!(Room::stored_summary(&bytes).unwrap(), room.summary());
            }
        }
    }
}
