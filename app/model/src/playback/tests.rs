use mancala_engine::{BySide, Game, Hollow, Seeds, Settings, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::testing::game;

const SOUTH_IS_LOCAL: BySide<bool> = BySide {
    south: true,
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_sowing_is_told_once_and_leaves_the_seeds_where_the_engine_says(
        seeds in prop::sample::select(Seeds::ALL.to_vec()),
        choices in prop::collection::vec(0..60usize, 120),
        reduced_motion: bool,
    ) {
        let mut game = Game::new(Settings::new(seeds, Side::South).start());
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
        prop_assert_eq!(&frames.last().unwrap().scene.seeds, &Scene::after(&game).seeds);
    }
}
