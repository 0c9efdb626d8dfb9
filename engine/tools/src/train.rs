//! Trains the network by self-play. Each round teaches it what a short look ahead with the last
//! round's network sees, so truth spreads back from the ends of games.

use std::path::PathBuf;

use anyhow::{Result, bail};
use mancala_engine::internal::{Board, Lookahead, Network, Packed, Random, SEED};
use mancala_engine::{Rules, with_packed};

use crate::files;

const UNITS: usize = Network::UNITS;
const SAMPLES: usize = 250_000;
const DEPTH: i32 = 4;
/// A weight must fit a byte, in sixteenths of a seed.
const MAX_WEIGHT: f32 = 127.0 / SEED as f32;
/// Larger errors pull no harder than this one (Huber loss).
const MAX_ERROR: f32 = 4.0;
const FIRST_RATE: f32 = 0.001;
const LAST_RATE: f32 = 0.000_03;

#[derive(clap::Args)]
pub struct TrainArgs {
    #[arg(long, default_value_t = 80)]
    rounds: u16,
    #[arg(long, default_value = "kalah")]
    rules: Rules,
    /// [default: engine/data/networks/RULES.bin]
    #[arg(long)]
    out: Option<PathBuf>,
}

/// The engine's network, in floating point and in whole seeds.
struct FloatNetwork(Vec<[f32; UNITS]>);

impl FloatNetwork {
    fn new(random: &mut Random) -> Self {
        let mut row = |_| std::array::from_fn(|_| random.below(1001) as f32 / 2000.0 - 0.25);
        Self((0..12 * Network::COUNTS).map(&mut row).collect())
    }

    /// One step of gradient descent. Returns the error before it.
    fn learn(&mut self, board: Board, margin: f32, rate: f32) -> f32 {
        let pits = board.pits();
        let rows: [_; 12] =
            std::array::from_fn(|pit| pit * Network::COUNTS + pits[pit].min(Network::COUNTS - 1));
        let mut units = [0.0; UNITS];
        for row in rows {
            units
                .iter_mut()
                .zip(self.0[row])
                .for_each(|(unit, weight)| *unit += weight);
        }
        let slopes: [f32; UNITS] = std::array::from_fn(|unit| {
            f32::from(units[unit] > 0.0) * if unit < UNITS / 2 { 1.0 } else { -1.0 }
        });
        let error = margin
            - units
                .iter()
                .zip(slopes)
                .map(|(unit, slope)| unit * slope)
                .sum::<f32>();
        let step = rate * error.clamp(-MAX_ERROR, MAX_ERROR);
        for row in rows {
            for (weight, slope) in self.0[row].iter_mut().zip(slopes) {
                *weight = (*weight + step * slope).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
        error
    }

    fn bytes(&self) -> [u8; Network::WEIGHTS] {
        let weights = self.0.as_flattened();
        std::array::from_fn(|at| (weights[at] * SEED as f32 + 128.0).round() as u8)
    }
}

/// Boards and their margins, shuffled. As in a proof, each side is careful to its own degree.
fn samples<G: Packed>(network: &Network, random: &mut Random) -> Vec<(Board, f32)> {
    let mut samples = Vec::new();
    while samples.len() < SAMPLES {
        let seeds = [3, 4, 4, 4, 4, 5, 5, 6][random.below(8)];
        let seeds = if G::RULES.seeds().len() > 1 { seeds } else { 4 };
        let mut board = Board::from_rows([[seeds; 6]; 2]);
        let mut care = [random.below(100), random.below(100)];
        // The endgame table knows the smallest boards, so most games need not reach them.
        let floor = random.below(16) as i32;
        loop {
            let rating = Lookahead::<G>::new(Some(network)).rate(board, DEPTH);
            samples.push((board, rating.score as f32 / SEED as f32));
            let last = samples.len() - 1;
            samples.swap(random.below(last + 1), last);

            let legal: Vec<_> = board.legal_pits().collect();
            let careful = random.below(100) < care[0];
            let child = G::sow(
                board,
                if careful {
                    rating.pits[0].index()
                } else {
                    legal[random.below(legal.len())]
                },
            );
            if child.left <= floor {
                break;
            }
            care.rotate_left(usize::from(!child.again));
            board = child.board;
        }
    }
    samples
}

pub fn run(args: &TrainArgs) -> Result<()> {
    with_packed!(args.rules, G => train::<G>(args), else bail!("`oware train` trains Oware's network"))
}

fn train<G: Packed>(args: &TrainArgs) -> Result<()> {
    let mut random = Random::new(1);
    let mut float_network = FloatNetwork::new(&mut random);
    for round in 0..args.rounds {
        let rate = FIRST_RATE
            * (LAST_RATE / FIRST_RATE).powf((f32::from(round) / f32::from(args.rounds)).powi(2));
        let samples = samples::<G>(&Network::new(&float_network.bytes()), &mut random);
        let mut pass = || {
            samples
                .iter()
                .map(|&(board, margin)| float_network.learn(board, margin, rate).abs())
                .sum::<f32>()
        };
        let error = pass() / samples.len() as f32;
        pass();
        eprintln!("round {round}: mean error {error:.3} seeds");
    }
    let usual = || format!("engine/data/networks/{}.bin", args.rules).into();
    files::replace(
        &args.out.clone().unwrap_or_else(usual),
        &float_network.bytes(),
    )
}
