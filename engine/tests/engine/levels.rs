use std::collections::HashSet;

use mancala_engine::internal::Random;
use mancala_engine::{Computer, Game, Level, Outcome, Position, Rules, Side};
use proptest::prelude::*;

use crate::support::{at, play_out, positions_in, random_pit, seeded};

const LOWER_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// The usual start, but a fair one in Avalanche, whose opener would win in one turn.
fn start(rules: Rules, pair: usize) -> Position {
    let fair = Position::fair_start(rules, pair as u64).filter(|_| rules == Rules::Avalanche);
    fair.unwrap_or(at(&format!("4/{rules}")))
}

/// In per cent, with sides swapped. With no rival level, the rival moves at random.
fn score(rules: Rules, level: Level, rival: Option<Level>, games: usize) -> usize {
    let (mut computer, mut random) = (Computer::new(), Random::new(2));
    let half_points = (0..games).map(|number| {
        let seat = Side::BOTH[number % 2];
        let mut game = Game::new(start(rules, number / 2));
        while let Some(side) = game.position().to_move() {
            let pit = match if side == seat { Some(level) } else { rival } {
                Some(level) => computer.choose_in(&game, level, random.bits()).unwrap().pit,
                None => random_pit(&game.position(), &mut random),
            };
            game.sow(pit).unwrap();
        }
        Outcome::of(game.position().margin(seat)) as usize
    });
    50 * half_points.sum::<usize>() / games
}

#[test]
fn easy_is_only_a_little_better_than_chance() {
    for rules in Rules::ALL {
        let score = score(rules, Level::Easy, None, 2000);
        assert!((55..70).contains(&score), "{rules}: {score}");
    }
}

#[test]
fn medium_beats_easy() {
    assert!(score(Rules::Kalah, Level::Medium, Some(Level::Easy), 400) >= 90);
    for &rules in &Rules::ALL[1..] {
        let score = score(rules, Level::Medium, Some(Level::Easy), 200);
        assert!(score >= 70, "{rules}: {score}");
    }
}

#[test]
fn hard_beats_medium() {
    assert!(score(Rules::Kalah, Level::Hard, Some(Level::Medium), 10) >= 80);
    for &rules in &Rules::ALL[1..] {
        let score = score(rules, Level::Hard, Some(Level::Medium), 100);
        assert!(score >= 70, "{rules}: {score}");
    }
}

#[test]
fn a_seed_replays_a_game_and_other_seeds_give_others() {
    for level in LOWER_LEVELS {
        let play = |seed| {
            play_out(at("4"), |position, _| {
                Computer::new().choose(position, level, seed).unwrap().pit
            })
        };
        assert_eq!(play(0), play(0));
        let games: HashSet<_> = (0..3).map(|seed| play(seed).moves().clone()).collect();
        assert!(games.len() > 1, "{level:?}");
    }
}

#[test]
fn medium_finishes_a_turn_beyond_its_five_sowings() {
    // Every pit earns an extra turn, but only a start with pit 6 keeps the whole chain alive.
    let position = at("6,5,4,3,2,1,0/1,1,1,1,1,1,0/s");
    assert_eq!(
        Computer::new()
            .choose(&position, Level::Medium, 0)
            .unwrap()
            .pit
            .number(),
        6
    );
}

#[test]
fn no_level_moves_in_a_finished_game() {
    for level in Level::ALL {
        assert_eq!(
            Computer::new().choose(&at("0,0,0,0,0,0,24/0,0,0,0,0,0,24/-"), level, 0),
            None
        );
    }
}

#[test]
fn levels_are_read_by_name() {
    assert_eq!(
        Level::ALL.map(|level| level.as_str().parse()),
        Level::ALL.map(Ok)
    );
    assert_eq!("HARD".parse(), Ok(Level::Hard));
    assert!("expert".parse::<Level>().is_err());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_choice_is_legal(position in positions_in(&Rules::ALL, 72), seed: u64) {
        for level in LOWER_LEVELS {
            let choice = Computer::new().choose(&position, level, seed).unwrap();
            prop_assert!(position.after(choice.pit).is_ok() && !choice.proven);
        }
    }
}
