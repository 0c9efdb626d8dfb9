//! Oware's computer, against the plain rules.

use mancala_engine::internal::Random;
use mancala_engine::internal::oware::{Board, Endgames, Knowledge, SEED};
use mancala_engine::{Computer, Effort, Finish, Game, Level, Outcome, Pit, Position, Side, Value};
use proptest::prelude::*;

use crate::support::{at, game, pit, random_pit, seeded};

fn position(counts: [u8; 14], mover: &str) -> Position {
    let counts = counts.map(|count| count.to_string());
    let (south, north) = (counts[..7].join(","), counts[7..].join(","));
    at(&format!("{south}/{north}/{mover}/oware"))
}

/// South to move, with `seeds` strewn over the pits, and stores that are nearly level.
fn endgame(seeds: usize, random: &mut Random) -> Position {
    let mut counts = [0; 14];
    (counts[6], counts[13]) = (17 + random.below(4) as u8, 17 + random.below(4) as u8);
    for _ in 0..seeds {
        counts[7 * random.below(2) + random.below(6)] += 1;
    }
    position(counts, "s")
}

fn after(game: &Game, pit: Pit) -> Game {
    let mut game = game.clone();
    game.sow(pit).unwrap();
    game
}

/// Games in play on few seeds, where repetitions are near, after random sowings.
fn endgames_with_pasts(count: usize) -> impl Iterator<Item = Game> {
    let mut random = Random::new(1);
    let games = std::iter::repeat_with(move || {
        let mut game = Game::new(endgame(2 + random.below(4), &mut random));
        for _ in 0..random.below(40) {
            if !game.position().is_over() {
                game.sow(random_pit(&game.position(), &mut random)).unwrap();
            }
        }
        game
    });
    games.filter(|game| !game.position().is_over()).take(count)
}

/// Whether `side` can force a final margin of `margin`, by the plain rules and with no memory.
/// `None` if `sowings` do not settle it.
fn forces(game: &Game, side: Side, margin: i8, sowings: &mut u32) -> Option<bool> {
    let position = game.position();
    let (lead, open) = (position.margin(side), position.seeds_in_pits() as i8);
    if lead - open >= margin || lead + open < margin {
        return Some(lead >= margin);
    }
    let moves = position.to_move() == Some(side);
    for pit in position.legal_pits() {
        *sowings = sowings.checked_sub(1)?;
        if forces(&after(game, pit), side, margin, sowings)? == moves {
            return Some(moves);
        }
    }
    Some(!moves)
}

/// Checks the mover's `value` and `best` pit, and returns whether that showed more than the stores.
fn check(game: &Game, value: Value, best: Pit) -> bool {
    let side = game.position().to_move().unwrap();
    let least = forces(&after(game, best), side, value.least(), &mut 2_000);
    let most = forces(game, side.rival(), -value.most(), &mut 2_000);
    let (start, moves) = (game.start(), game.moves());
    assert!(
        least != Some(false) && most != Some(false),
        "{start} {moves}: {value:?}"
    );
    least.and(most).is_some()
        && value.most() - value.least() < 2 * game.position().seeds_in_pits() as i8
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn the_packed_board_sows_as_the_plain_rules_do(
        drops in prop::collection::vec((0..14_usize, 0..8), 2..=72),
        (heap, pull, mover) in (0..14_usize, 0..10, "[sn]"),
    ) {
        let mut counts = [0; 14];
        for (hollow, chance) in drops {
            counts[if chance < pull - 2 { heap } else { hollow }] += 1;
        }
        let position = position(counts, &mover);
        let Some(side) = position.to_move() else { return Ok(()) };
        let board = Board::of(&position, side);
        let mut legal: Vec<_> = board.legal_pits().map(|pit| Pit::ALL[pit]).collect();
        legal.reverse();
        prop_assert_eq!(&legal, &position.legal_pits().collect::<Vec<_>>());
        for pit in legal {
            let (packed, plain) = (board.sow(pit.index()), position.after(pit).unwrap());
            prop_assert_eq!(packed.is_stuck() || packed.has_majority(), plain.is_over());
            if plain.is_over() {
                prop_assert_eq!(packed.banked(), i32::from(plain.margin(side.rival())));
            } else {
                prop_assert_eq!(packed, Board::of(&plain, side.rival()));
            }
        }
    }
}

#[test]
fn the_packed_board_counts_the_published_games() {
    fn perft(board: Board, depth: u32) -> usize {
        match depth {
            _ if board.has_majority() => 0,
            1 => board.legal_pits().count(),
            _ => board
                .legal_pits()
                .map(|pit| perft(board.sow(pit), depth - 1))
                .sum(),
        }
    }
    assert_eq!(perft(Board::of(&at("4/oware"), Side::South), 8), 711_414);
    let lines = include_str!("../vectors/other-perft.txt").lines();
    for line in lines.filter(|line| line.contains("/oware")) {
        let words: Vec<_> = line.split(' ').collect();
        let board = Board::of(&at(words[0]), at(words[0]).to_move().unwrap());
        assert_eq!(
            perft(board, words[1].parse().unwrap()).to_string(),
            words[2],
            "{line}"
        );
    }
}

#[test]
fn each_endgame_is_worth_its_best_sowing_and_the_network_roughly_so() {
    let (knowledge, mut random) = (Knowledge::build(), Random::new(1));
    let worth = |board: Board| match board.seeds {
        ..=Endgames::SEEDS => SEED * knowledge.endgames.margin(board),
        _ => SEED * board.lead + knowledge.network.judge(board),
    };
    let mut error = 0;
    for seeds in (2..=14).cycle().take(13 * 200) {
        let board = Board::of(&endgame(seeds, &mut random), Side::South);
        let best = board.legal_pits().map(|pit| -worth(board.sow(pit))).max();
        let best = best.unwrap_or(SEED * board.banked());
        assert!(
            board.seeds > Endgames::SEEDS || worth(board) == best,
            "{board:?}"
        );
        error += (worth(board) - best).abs();
    }
    assert!(error < 4 * 200 * SEED * 3 / 2, "{error}");
}

#[test]
fn proofs_hold_after_the_games_own_past() {
    let mut computer = Computer::new();
    let telling = endgames_with_pasts(200).filter(|game| {
        let assessment = computer.assess_in(game, Effort::Quick);
        let value = assessment.value(game.position().to_move().unwrap());
        check(game, value, assessment.best().unwrap())
    });
    let telling = telling.count();
    assert!(telling > 60, "{telling}");
}

#[test]
fn proofs_of_a_bare_position_hold_after_any_past() {
    let (mut computer, mut telling, mut changed_by_the_past) = (Computer::new(), 0, 0);
    for game in endgames_with_pasts(300) {
        let side = game.position().to_move().unwrap();
        let assessment = computer.assess(&game.position(), Effort::Quick);
        telling += usize::from(check(
            &game,
            assessment.value(side),
            assessment.best().unwrap(),
        ));

        let values = [&game, &Game::new(game.position())]
            .map(|game| computer.assess_in(game, Effort::Quick).value(side));
        changed_by_the_past += usize::from(
            values[0].most() < values[1].least() || values[1].most() < values[0].least(),
        );
        for value in values {
            let bare = assessment.value(side);
            assert!(
                bare.least() <= value.most() && value.least() <= bare.most(),
                "{game:?}"
            );
        }
    }
    assert!(
        telling > 30 && changed_by_the_past > 5,
        "{telling} {changed_by_the_past}"
    );
}

#[test]
fn master_keeps_the_outcome_when_it_claims_a_proof() {
    let (mut computer, mut checked) = (Computer::new(), 0);
    for game in endgames_with_pasts(25) {
        let side = game.position().to_move().unwrap();
        let choice = computer.choose_in(&game, Level::Master, 1).unwrap();
        for margin in [0, 1].into_iter().filter(|_| choice.proven) {
            if forces(&game, side, margin, &mut 2_000) == Some(true) {
                let kept = forces(&after(&game, choice.pit), side, margin, &mut 2_000);
                assert_ne!(kept, Some(false), "{game:?}");
                checked += usize::from(kept.is_some());
            }
        }
    }
    assert!(checked > 8, "{checked}");
}

#[test]
fn levels_that_look_ahead_take_a_repetition_that_wins() {
    let (mut computer, mut found) = (Computer::new(), 0);
    for game in endgames_with_pasts(4_000) {
        let side = game.position().to_move().unwrap();
        let wins = |pit| after(&game, pit).position().winner() == Some(side);
        let repeats = |pit| game.preview(pit).unwrap().finish() == Some(Finish::Repetition);
        let pits: Vec<_> = game.position().legal_pits().collect();
        if pits.len() > 1 && pits.iter().any(|&pit| wins(pit) && repeats(pit)) {
            found += 1;
            for level in [Level::Medium, Level::Hard, Level::Master] {
                assert!(
                    wins(computer.choose_in(&game, level, found).unwrap().pit),
                    "{game:?}"
                );
            }
        }
    }
    assert!(found > 3, "{found}");
}

#[test]
fn a_capture_that_wins_is_proven_and_ends_the_line() {
    let position = at("3,0,1,0,0,1,23/1,0,4,0,0,2,13/s/oware");
    let assessment = Computer::new().assess(&position, Effort::Line);
    let value = assessment.value(Side::South);
    assert!(value.outcome_is_proven() && value.outcome() == Outcome::Win);
    assert_eq!(assessment.line(), [pit(6)]);
}

#[test]
fn a_line_from_the_start_is_legal_and_claims_no_outcome() {
    let assessment = Computer::new().assess(&at("4/oware"), Effort::Line);
    let value = assessment.value(Side::South);
    assert!(
        !value.outcome_is_proven() && value.margin().abs() <= 2,
        "{value:?}"
    );
    assert!(assessment.line().len() > 1 && Game::replay(at("4/oware"), assessment.line()).is_ok());
}

#[test]
fn a_line_stops_at_the_limit_on_a_games_length() {
    let moves = include_str!("../vectors/longest-oware.txt")
        .split_whitespace()
        .last();
    let (longest, mut computer) = (game("4/oware", moves.unwrap()), Computer::new());
    for left in 1..=4 {
        let game = longest.until(Game::MAX_PLY - left);
        let assessment = computer.assess_in(&game, Effort::Line);
        assert_eq!(assessment.line().len(), left);
    }
}

#[test]
fn a_choice_depends_on_nothing_that_was_asked_before() {
    let (game, mut computer) = (game("4/oware", "3526"), Computer::new());
    let first = Level::ALL.map(|level| computer.choose_in(&game, level, 7));
    computer.assess_in(&game, Effort::Quick);
    assert_eq!(
        Level::ALL.map(|level| computer.choose_in(&game, level, 7)),
        first
    );
}
