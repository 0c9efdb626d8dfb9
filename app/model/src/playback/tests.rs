use mancala_engine::{BySide, Game, Hollow, Rules, Settings, Side, Step};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::testing::{game, pit};

const SOUTH_IS_LOCAL: BySide<bool> = BySide {
    south: true,
    north: false,
};
const NOBODY: BySide<bool> = BySide {
    south: false,
    north: false,
};
const NORMAL: Pace = Pace {
    speed: Speed::Normal,
    reduced_motion: false,
    counting: false,
};

fn play(game: &Game, pace: Pace) -> Vec<Frame> {
    let mut playback = Playback::new(game.until(0));
    assert!(playback.follow(game));
    std::iter::from_fn(|| playback.advance(pace, SOUTH_IS_LOCAL)).collect()
}

#[test]
fn seeds_land_one_at_a_time_and_the_position_changes_last() {
    let game = game("4", "1");
    let frames = play(&game, NORMAL);
    let in_hand = |frame: &Frame| {
        frame
            .scene
            .seeds
            .iter()
            .filter(|at| at.hollow.is_none())
            .count()
    };
    assert_eq!(
        frames.iter().map(in_hand).collect::<Vec<_>>(),
        [4, 4, 3, 2, 1, 0, 0]
    );
    let (last, rest) = frames.split_last().unwrap();
    assert!(
        rest.iter()
            .all(|frame| frame.scene.position == game.start())
    );
    assert_eq!(last.scene.position, game.position());
}

#[test]
fn a_capture_marks_both_pits_before_their_seeds_leave() {
    let frames = play(&game("1,0,0,0,0,3,0/1,0,0,0,4,0,0/s", "1"), NORMAL);
    let marked = &frames
        .iter()
        .find(|frame| !frame.scene.taken.is_empty())
        .unwrap()
        .scene;
    assert_eq!(
        marked
            .taken
            .iter()
            .map(|&pit| marked.count(pit))
            .collect::<Vec<_>>(),
        [1, 4]
    );
}

#[test]
fn a_rivals_sowing_is_seen_by_itself_even_at_no_speed() {
    let frames = play(
        &game("4", "136"),
        Pace {
            speed: Speed::Instant,
            reduced_motion: true,
            counting: false,
        },
    );
    let told: Vec<_> = (0..frames.len())
        .filter(|&index| frames[index].tell.is_some())
        .collect();
    for pair in told.windows(2) {
        assert!(
            frames[pair[0]..pair[1]]
                .iter()
                .map(|frame| frame.hold_ms)
                .sum::<u32>()
                >= 300
        );
    }
    assert!(frames.iter().all(|frame| frame.glide_ms == 0));
}

#[test]
fn a_game_that_was_taken_back_is_not_followed() {
    let mut playback = Playback::new(game("4", "36"));
    assert!(!playback.follow(&game("4", "3")));
    assert!(!playback.follow(&game("4", "351")));
    assert!(!playback.follow(&game("5", "26")));
    assert!(playback.follow(&game("4", "361")));
}

#[test]
fn a_replay_goes_over_the_whole_of_the_last_turn() {
    let game = game("4", "136");
    let mut playback = Playback::new(game.clone());
    playback.rewind();
    assert_eq!(playback.scene().position, game.until(1).position());
    let frames = std::iter::from_fn(|| playback.advance(NORMAL, SOUTH_IS_LOCAL));
    let told: Vec<_> = frames.filter_map(|frame| frame.tell).collect();
    assert_eq!(told, game.sowings().skip(1).collect::<Vec<_>>());
    assert_eq!(playback.scene().seeds, Scene::after(&game).seeds);
}

#[test]
fn a_voice_counts_each_seed_where_there_is_time_and_otherwise_says_how_many() {
    let counted = |start, speed, reduced_motion| {
        let pace = Pace {
            speed,
            reduced_motion,
            counting: true,
        };
        let frames = play(&game(start, "1"), pace);
        frames
            .iter()
            .filter_map(|frame| frame.count)
            .collect::<Vec<_>>()
    };
    assert_eq!(counted("4", Speed::Normal, false), [1, 2, 3, 4]);
    assert_eq!(counted("4", Speed::Normal, true), [1, 2, 3, 4]);
    assert_eq!(counted("4", Speed::Fast, false), [4]);
    assert_eq!(counted("4", Speed::Instant, false), [4]);
    assert_eq!(
        counted("34,1,2,1,2,1,10/2,1,2,1,2,3,10/s", Speed::Normal, false),
        [34]
    );
    assert!(
        play(&game("4", "1"), NORMAL)
            .iter()
            .all(|frame| frame.count.is_none())
    );
}

/// Each value in turn, without its repeats.
fn changes<T: PartialEq>(frames: &[Frame], of: impl Fn(&Scene) -> T) -> Vec<T> {
    let mut values: Vec<_> = frames.iter().map(|frame| of(&frame.scene)).collect();
    values.dedup();
    values
}

fn duration(frames: &[Frame]) -> u32 {
    frames.iter().map(|frame| frame.hold_ms).sum()
}

fn north(number: u8) -> Hollow {
    Hollow::Pit(Side::North, pit(number))
}

#[test]
fn a_run_of_captures_is_marked_at_once_and_taken_pit_by_pit() {
    let frames = play(&game("4,4,4,4,4,3,0/1,2,1,4,4,4,0/s/oware", "6"), NORMAL);
    assert_eq!(
        changes(&frames, |scene| scene.taken.clone()),
        [vec![], [3, 2, 1].map(north).into()]
    );
    let store = Hollow::Store(Side::South);
    assert_eq!(changes(&frames, |scene| scene.count(store)), [0, 2, 5, 7]);
    let sign = frames.last().unwrap().scene.sign;
    assert_eq!(sign, Some((store, Sign::Gained(7))));
}

#[test]
fn a_spared_row_is_marked_and_then_let_go() {
    let frames = play(&game("4,4,4,4,4,2,0/1,2,0,0,0,0,0/s/oware", "6"), NORMAL);
    assert_eq!(
        changes(&frames, |scene| (scene.taken.len(), scene.sign)),
        [(0, None), (2, None), (0, Some((north(2), Sign::Spared)))]
    );
}

#[test]
fn the_hand_waits_over_a_pit_that_it_passes_and_drops_nothing() {
    let frames = play(&game("4,4,4,4,4,12,0/4,4,4,4,4,4,0/s/oware", "6"), NORMAL);
    let sown = Hollow::Pit(Side::South, pit(6));
    let passing = frames.iter().find(|it| it.scene.sign.is_some()).unwrap();
    assert_eq!(passing.scene.sign, Some((sown, Sign::PassedOver)));
    assert_eq!(passing.scene.hand_over, Some(sown));
    assert_eq!(changes(&frames, |scene| scene.count(sown)), [0]);
}

#[test]
fn mangalas_first_seed_goes_back_and_its_last_row_crosses_the_board() {
    let sown = Hollow::Pit(Side::South, pit(1));
    let frames = play(&game("4/mangala", "1"), NORMAL);
    assert_eq!(changes(&frames, |scene| scene.count(sown)), [0, 1]);

    let frames = play(
        &game("0,0,0,0,0,1,20/4,0,0,0,0,0,23/s/mangala", "6"),
        NORMAL,
    );
    let scene = &frames.last().unwrap().scene;
    assert_eq!(scene.taken, [north(1)]);
    assert_eq!(scene.count(Hollow::Store(Side::South)), 25);
}

const LONG_AVALANCHE: &str = "8,5,6,13,5,7,0/6,3,4,4,6,5,0/s/avalanche";

#[test]
fn two_hundred_drops_speed_up_in_frames_that_a_slow_phone_can_show() {
    let game = game(LONG_AVALANCHE, "1");
    let sowing = game.sowings().next().unwrap();
    let is_drop = |step: &&Step| matches!(step, Step::Drop { .. });
    let drops = sowing.steps().iter().filter(is_drop).count();
    assert!(drops >= 200, "{drops}");
    let counting = Pace {
        counting: true,
        ..NORMAL
    };
    let frames = play(&game, counting);
    assert!((4_000..9_000).contains(&duration(&frames)));
    let (_, moving) = frames.split_last().unwrap();
    assert!(moving.iter().all(|it| it.hold_ms >= 40 && it.is_long));
    assert_eq!(changes(&frames, |scene| scene.to).len(), 2);
    let counts: Vec<_> = frames.iter().filter_map(|frame| frame.count).collect();
    assert_eq!(counts, [drops]);
    assert!(!play(&crate::testing::game("4", "1"), NORMAL)[0].is_long);
}

/// A first turn of twenty sowings or more, by North.
fn long_turn() -> Game {
    game(
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0/n/avalanche",
        "22365613563646616263",
    )
}

#[test]
fn a_rivals_turn_of_twenty_avalanches_takes_about_a_second_for_each() {
    let game = long_turn();
    let turn = WholeTurn::last(&game).unwrap();
    assert!(turn.side == Side::North && turn.moves >= 20);
    let ms = duration(&play(&game, NORMAL));
    assert!(ms < 1_200 * turn.moves as u32, "{ms}");
}

#[test]
fn a_skip_holds_for_the_rest_of_a_rivals_turn_and_no_longer() {
    let game = game("4", "1362");
    let mut playback = Playback::new(game.until(2));
    playback.skip_turn();
    let mut flies = |ply| {
        assert!(playback.follow(&game.until(ply)));
        let frames: Vec<_> = std::iter::from_fn(|| playback.advance(NORMAL, NOBODY)).collect();
        frames.iter().any(|frame| frame.glide_ms > 0)
    };
    assert_eq!([flies(3), flies(4)], [false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_sowing_is_told_once_and_leaves_the_seeds_where_the_engine_says(
        rules in prop::sample::select(Rules::ALL.to_vec()),
        seeds: prop::sample::Index,
        choices in prop::collection::vec(0..60usize, 120),
        reduced_motion: bool,
    ) {
        let settings = Settings::new(*seeds.get(rules.seeds()), Side::South).with_rules(rules);
        let mut game = Game::new(settings.unwrap().start());
        for choice in choices {
            let legal: Vec<_> = game.position().legal_pits().collect();
            if !legal.is_empty() {
                game.sow(legal[choice % legal.len()]).unwrap();
            }
        }
        let frames = play(&game, Pace { reduced_motion, ..NORMAL });
        let told: Vec<_> = frames.iter().filter_map(|frame| frame.tell.clone()).collect();
        prop_assert_eq!(told, game.sowings().collect::<Vec<_>>());
        for Frame { scene, .. } in frames.iter().filter(|frame| frame.hold_ms == 0) {
            prop_assert!(Hollow::all().all(|at| scene.count(at) == scene.position.seeds(at)));
        }
        let rests = frames.iter().filter(|frame| frame.hold_ms == 0).map(|it| it.scene.position);
        prop_assert!(rests.eq(game.sowings().map(|sowing| sowing.after())));
        prop_assert_eq!(&frames.last().unwrap().scene.seeds, &Scene::after(&game).seeds);
    }
}
