//! The solver on a fixed set, each position from cold. On one thread the node counts are exact, so
//! they show any change to the search.

use std::time::Instant;

use anyhow::{Context, Result};
use mancala_engine::{Goal, Position, Proof, Solver};

const KALAH: [&str; 10] = [
    "3",
    "3,5,1,2,0,2,11/2,2,2,1,11,0,6/s",
    "1,5,4,0,4,6,8/3,1,3,8,0,1,4/s",
    "7,0,3,2,4,1,8/3,2,0,7,0,8,3/n",
    "6,6,6,4,0,0,3/0,7,6,5,0,1,4/s",
    "6,0,4,0,2,4,5/2,8,8,6,0,1,2/n",
    "1,7,3,7,1,0,4/2,7,0,7,6,1,2/n",
    "1,2,7,6,0,3,3/6,6,6,5,0,0,3/n",
    "4,4,0,5,5,0,2/5,5,5,5,4,4,0/n",
    "4",
];

/// The two starts, and middle games from random play with 31 to 40 seeds in the pits.
const AVALANCHE: [&str; 12] = [
    "3/avalanche",
    "4/avalanche",
    "0,4,1,2,0,1,17/2,0,16,1,0,4,12/s/avalanche",
    "2,6,9,1,1,4,25/1,2,0,3,1,2,15/s/avalanche",
    "4,2,1,6,1,6,17/2,1,2,0,1,7,22/s/avalanche",
    "6,1,10,3,1,0,14/1,3,2,5,1,1,12/s/avalanche",
    "13,1,1,1,3,1,9/3,0,5,0,5,2,4/n/avalanche",
    "10,5,1,4,3,0,5/4,2,6,1,0,0,7/s/avalanche",
    "3,10,0,0,2,11,22/0,0,3,0,2,6,13/s/avalanche",
    "3,6,7,0,1,4,11/5,0,6,2,4,0,11/s/avalanche",
    "3,2,1,9,6,0,16/3,3,4,0,7,1,17/n/avalanche",
    "2,5,10,1,7,2,21/1,4,0,2,1,5,11/s/avalanche",
];

#[derive(clap::Args)]
pub struct BenchArgs {
    /// Avalanche's set, in place of Kalah's
    #[arg(long)]
    avalanche: bool,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// In megabytes
    #[arg(long, default_value_t = 500)]
    memory: usize,
}

pub fn run(args: &BenchArgs) -> Result<()> {
    let (mut all_nodes, mut all_seconds) = (0, 0.0);
    println!(
        "{:<44} {:>5} {:>6} {:>11} {:>8}",
        "position", "seeds", "margin", "nodes", "seconds"
    );
    for text in if args.avalanche {
        &AVALANCHE[..]
    } else {
        &KALAH
    } {
        let (position, start): (Position, _) = (text.parse()?, Instant::now());
        let mut solver = Solver::new(args.memory << 20)?;
        solver.set_threads(args.threads);
        let mut proof = Proof::new(&position).context("the game is over")?;
        solver.prove(&mut proof, Goal::Margin, u64::MAX);
        let (nodes, seconds) = (solver.nodes(), start.elapsed().as_secs_f64());
        let (seeds, margin) = (position.seeds_in_pits(), proof.value().margin());
        println!("{text:<44} {seeds:>5} {margin:>6} {nodes:>11} {seconds:>8.3}");
        all_nodes += nodes;
        all_seconds += seconds;
    }
    println!("{:<57} {all_nodes:>11} {all_seconds:>8.3}", "total");
    Ok(())
}
