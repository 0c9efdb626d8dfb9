use std::collections::HashMap;

use mancala_engine::internal::Random;
use mancala_engine::{Computer, Game, Goal, Outcome, Pit, Position, Proof, Rules, Side, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const BOOK: &[u8] = include_bytes!("../../data/book.bin");

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The games that have a solver.
pub const SOLVED_GAMES: &[Rules] = &[
    Rules::Kalah,
    Rules::EmptyCapture,
    Rules::Avalanche,
    Rules::Mangala,
];

/// Kalah's [`positions_in`].
pub fn positions(seeds: usize) -> impl Strategy<Value = Position> {
    positions_in(&[Rules::Kalah], seeds)
}

/// Positions in play with at most `seeds` seeds, stores included, from evenly spread to heaped.
pub fn positions_in(games: &'static [Rules], seeds: usize) -> impl Strategy<Value = Position> {
    let drops = prop::collection::vec((0..14_usize, 0..8), 2..=seeds);
    (
        drops,
        0..14_usize,
        0..8,
        "[sn]",
        prop::sample::select(games),
    )
        .prop_map(|(drops, heap, pull, mover, rules)| {
            let mut counts = [0; 14];
            for (hollow, chance) in drops {
                counts[if chance < pull - 2 { heap } else { hollow }] += 1;
            }
            let counts = counts.map(|count| count.to_string());
            at(&format!(
                "{}/{}/{mover}/{rules}",
                counts[..7].join(","),
                counts[7..].join(",")
            ))
        })
        .prop_filter("the game is over", |position| !position.is_over())
}

pub fn at(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

pub fn game(start: &str, moves: &str) -> Game {
    Game::replay(at(start), &moves.parse::<mancala_engine::Moves>().unwrap()).unwrap()
}

pub fn computer() -> Computer {
    let mut computer = Computer::new();
    computer.open_book(BOOK).unwrap();
    computer
}

pub fn solver() -> Solver {
    Solver::new(200 << 20).unwrap()
}

pub fn random_pit(position: &Position, random: &mut Random) -> Pit {
    random
        .pick(&position.legal_pits().collect::<Vec<_>>())
        .unwrap()
}

pub fn play_out(start: Position, mut choose: impl FnMut(&Position, Side) -> Pit) -> Game {
    let mut game = Game::new(start);
    while let Some(side) = game.position().to_move() {
        game.sow(choose(&game.position(), side)).unwrap();
    }
    game
}

/// `side`'s final margin, by the plain rules and a memory of whole positions, with no pruning.
pub fn minimax(position: &Position, side: Side, known: &mut HashMap<Position, i8>) -> i8 {
    if let Some(&margin) = known.get(position) {
        return margin;
    }
    let margins = position
        .legal_pits()
        .map(|pit| minimax(&position.after(pit).unwrap(), side, known));
    let best = if position.to_move() == Some(side) {
        margins.max()
    } else {
        margins.min()
    };
    *known
        .entry(*position)
        .or_insert(best.unwrap_or(position.margin(side)))
}

/// A margin for `side` that is as true as `goal` asks.
pub fn solve(solver: &mut Solver, position: &Position, side: Side, goal: Goal) -> i8 {
    Proof::new(position).map_or(position.margin(side), |mut proof| {
        solver.prove(&mut proof, goal, u64::MAX);
        proof.value().margin()
            * if position.to_move() == Some(side) {
                1
            } else {
                -1
            }
    })
}

pub fn outcome(solver: &mut Solver, position: &Position, side: Side) -> Outcome {
    Outcome::of(solve(solver, position, side, Goal::Outcome))
}

/// A position that an independent program solved.
pub struct Solved {
    pub position: Position,
    /// The mover's final margin after each pit.
    pub margins: Vec<Option<i8>>,
}

impl Solved {
    /// From the fewest seeds in the pits to the most.
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("../vectors/solved.txt").lines().map(|line| {
            let mut words = line.split(' ');
            Self {
                position: at(words.next().unwrap()),
                margins: words.map(|word| word.parse().ok()).collect(),
            }
        })
    }

    pub fn best(&self) -> i8 {
        self.margins.iter().flatten().copied().max().unwrap()
    }

    pub fn after(&self, pit: Pit) -> i8 {
        self.margins[pit.index()].unwrap()
    }
}
