//! Deals shuffled starts, and keeps those that the solver proves to be draws.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mancala_engine::internal::Random;
use mancala_engine::{Goal, Outcome, Position, Proof, Rules, Solver};

use crate::files;

/// A pit's count is one digit in the file.
const FULLEST_PIT: u8 = 9;
const MEMORY: usize = 500 << 20;

#[derive(clap::Args)]
pub struct FairArgs {
    rules: Rules,
    /// Add boards until the file has this many
    #[arg(long)]
    count: usize,
    /// The seeds in each row of the new boards
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u8).range(18..=36))]
    row: u8,
}

/// One seed in each pit, and the rest scattered.
fn shuffled(seeds: u8, random: &mut Random) -> [u8; 6] {
    let mut row = [1; 6];
    while row.iter().sum::<u8>() < seeds {
        let pit = &mut row[random.below(6)];
        *pit = FULLEST_PIT.min(*pit + 1);
    }
    row
}

fn is_draw(solver: &mut Solver, rules: Rules, row: [u8; 6]) -> Result<bool> {
    let half = row.map(|seeds| seeds.to_string()).join(",");
    let start: Position = format!("{half},0/{half},0/s/{rules}").parse()?;
    let mut proof = Proof::new(&start).context("the game is over")?;
    solver.prove(&mut proof, Goal::Outcome, u64::MAX);
    Ok(proof.value().outcome_is_proven() && proof.value().outcome() == Outcome::Draw)
}

pub fn run(args: &FairArgs) -> Result<()> {
    let rules = args.rules;
    ensure!(rules.has_fair_starts(), "{rules} has no fair starts");
    let path = PathBuf::from(format!("engine/data/fair/{rules}.txt"));
    let mut text = String::from_utf8(files::read(&path)?)?;
    let (mut solver, mut random) = (Solver::new(MEMORY)?, Random::new(args.row.into()));
    let (mut tried, mut repeats) = (HashSet::new(), 0);
    while text.lines().count() < args.count {
        let row = shuffled(args.row, &mut random);
        let line = row.map(|seeds| seeds.to_string()).concat();
        if !tried.insert(row) || text.lines().any(|known| known == line) {
            repeats += 1;
            ensure!(repeats < 1_000_000, "no more rows of {} seeds", args.row);
        } else if is_draw(&mut solver, rules, row)? {
            eprintln!("{line}, after {} boards", tried.len());
            text = text + &line + "\n";
            files::replace(&path, text.as_bytes())?;
        }
    }
    Ok(())
}
