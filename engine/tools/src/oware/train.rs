//! Trains the network by self-play. Each round teaches it what short searches with the last round's
//! network went on to find, so truth spreads back from the endgame table to the opening.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use mancala_engine::internal::Random;
use mancala_engine::internal::oware::{
    Aim, Board, Endgames, Judge, Knowledge, Limits, Network, SEED, Search,
};
use mancala_engine::{Position, Side};

use crate::files;

const UNITS: usize = Network::UNITS;
/// New boards in each round, and how many rounds' boards are kept to learn from.
const SAMPLES: usize = 100_000;
const ROUNDS_KEPT: usize = 20;
const STEPS: usize = 2_000_000;
/// How often, in a hundred sowings, a player tries a pit at random.
const EXPLORING_PERCENT: usize = 8;
/// How much of a board's target comes from the next board's, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// A weight must fit a byte.
const MAX_WEIGHT: f32 = 127.0 / SEED as f32;
/// Larger errors pull no harder than this one (Huber loss).
const MAX_ERROR: f32 = 2.0;

#[derive(clap::Args)]
pub struct TrainArgs {
    #[arg(long, default_value_t = 100)]
    rounds: u16,
    /// The nodes in each search
    #[arg(long, default_value_t = 250)]
    nodes: u64,
    /// The rate of learning, which falls to a twentieth of this
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// Go on from this network, and not from random weights
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value = "engine/data/oware-network.bin")]
    out: PathBuf,
}

/// A board's rows of weights, and the mover's margin over the seeds in its pits.
#[derive(Clone, Copy)]
struct Sample {
    rows: [u16; Network::INPUTS],
    margin: f32,
}

/// The engine's network, in floating point and in whole seeds.
struct FloatNetwork(Vec<[f32; UNITS]>);

impl FloatNetwork {
    fn random(random: &mut Random) -> Self {
        let mut row = |_| std::array::from_fn(|_| random.below(1001) as f32 / 10_000.0 - 0.05);
        Self((0..Network::ROWS).map(&mut row).collect())
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weight = |byte| (f32::from(byte) - 128.0) / SEED as f32;
        let rows = bytes.as_chunks().0.iter().map(|row| row.map(weight));
        (bytes.len() == Network::WEIGHTS).then(|| Self(rows.collect()))
    }

    fn bytes(&self) -> [u8; Network::WEIGHTS] {
        let weights = self.0.as_flattened();
        let byte = |weight: f32| weight.clamp(-MAX_WEIGHT, MAX_WEIGHT) * SEED as f32 + 128.0;
        std::array::from_fn(|at| byte(weights[at]).round() as u8)
    }

    /// One step of gradient descent, at each row's own rate. Returns the error before it.
    fn learn(&mut self, sample: &Sample, rates: &[f32]) -> f32 {
        let rows = sample.rows.map(usize::from);
        let mut units = [0.0; UNITS];
        for row in rows {
            for (unit, weight) in units.iter_mut().zip(&self.0[row]) {
                *unit += weight;
            }
        }
        let (mut slopes, mut sums) = ([0.0; UNITS], [0.0; 8]);
        for (at, unit) in units.into_iter().enumerate() {
            let sign = if at < UNITS / 2 { 1.0 } else { -1.0 };
            slopes[at] = if unit > 0.0 { sign } else { 0.0 };
            sums[at % 8] += unit * slopes[at];
        }
        let error = sample.margin - sums.iter().sum::<f32>();
        for row in rows {
            let step = rates[row] * error.clamp(-MAX_ERROR, MAX_ERROR);
            for (weight, slope) in self.0[row].iter_mut().zip(&slopes) {
                *weight += step * slope;
            }
        }
        error
    }
}

/// Plays from `board` as far as the endgame table, and adds a sample for each board on the way.
fn play(judge: Judge, limits: Limits, mut board: Board, random: &mut Random) -> Vec<Sample> {
    let (mut boards, mut findings) = (Vec::new(), Vec::new());
    let random_opening = random.below(10);
    while board.seeds > Endgames::SEEDS && !board.is_stuck() && !boards.contains(&board) {
        let rating = Search::rate(judge, limits, &boards, board, [0; 6]);
        let explores = boards.len() < random_opening || random.below(100) < EXPLORING_PERCENT;
        let other = random.pick(&board.legal_pits().collect::<Vec<_>>());
        let pit = other.filter(|_| explores).unwrap_or(rating.pit);
        findings.push((rating.score as f32 / SEED as f32, pit == rating.pit));
        boards.push(board);
        board = board.sow(pit);
    }
    let mut next: Option<f32> = None;
    let sample = |(board, (score, was_best)): (Board, (f32, bool))| {
        let later = next.filter(|_| was_best).map_or(score, |next| -next);
        let target = score + HINDSIGHT * (later - score);
        next = Some(target);
        Sample {
            rows: Network::inputs(board).map(|row| row as u16),
            margin: target - board.lead as f32,
        }
    };
    boards.into_iter().zip(findings).rev().map(sample).collect()
}

/// Rows that few samples use learn faster, or they would never catch up.
fn row_rates(samples: &[Sample], rate: f32) -> Vec<f32> {
    let mut uses = vec![0.0; Network::ROWS];
    for row in samples.iter().flat_map(|sample| sample.rows) {
        uses[usize::from(row)] += 1.0 / samples.len() as f32;
    }
    let boost = |share: f32| (0.03 / share).sqrt().clamp(0.5, 3.0);
    uses.into_iter().map(|share| rate * boost(share)).collect()
}

pub fn run(args: &TrainArgs) -> Result<()> {
    let mut random = Random::new(args.nodes);
    let mut network = match &args.from {
        Some(path) => FloatNetwork::from_bytes(&files::read(path)?)
            .ok_or_else(|| anyhow!("{} is not an Oware network", path.display()))?,
        None => FloatNetwork::random(&mut random),
    };
    let start = Board::of(&"4/oware".parse::<Position>()?, Side::South);
    let limits = Limits {
        depth: i32::MAX,
        table_bits: 9,
        is_spent: &|nodes| nodes >= args.nodes,
    };
    let (mut knowledge, mut kept) = (Knowledge::build(), Vec::new());
    for round in 0..args.rounds {
        knowledge.network = Network::new(&network.bytes());
        let judge = Judge {
            knowledge: Some(&knowledge),
            aim: Aim::Seeds,
        };
        // The first rounds' targets are poor, and are dropped sooner.
        let rounds_kept = ROUNDS_KEPT.min(usize::from(round) / 2);
        kept.drain(..kept.len().saturating_sub(rounds_kept * SAMPLES));
        let old = kept.len();
        while kept.len() < old + SAMPLES {
            kept.extend(play(judge, limits, start, &mut random));
        }
        let error = |sample| network.learn(sample, &[0.0; Network::ROWS]).abs();
        let error = kept[old..].iter().map(error).sum::<f32>() / (kept.len() - old) as f32;
        eprintln!("round {round}: mean error {error:.3} seeds on new boards");

        let progress = f32::from(round) / f32::from(args.rounds);
        let rates = row_rates(&kept, args.rate * 0.05_f32.powf(progress * progress));
        // Drawn in batches, so that the waits for memory overlap.
        for _ in 0..STEPS.min(4 * kept.len()) / 64 {
            let batch: [_; 64] = std::array::from_fn(|_| kept[random.below(kept.len())]);
            for sample in &batch {
                network.learn(sample, &rates);
            }
        }
        files::replace(&args.out, &network.bytes())?;
    }
    Ok(())
}
