//! How much of a game a review proves, and how long it takes.

use anyhow::Result;
use mancala_engine::internal::Random;
use mancala_engine::{Effort, Level, Review, Rules, Seeds, Settings, Side};

use crate::play;
use crate::times::Times;

/// Sowings with at most this many seeds in the pits are counted by themselves too.
const LATE: u8 = 35;

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// [default: every count that the game has]
    seeds: Vec<Seeds>,
    #[arg(long, default_value = "kalah")]
    rules: Rules,
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Stop each review when it turns from outcomes to margins
    #[arg(long)]
    outcomes_only: bool,
}

pub fn run(args: &ReviewArgs) -> Result<()> {
    let mut computer = crate::book::computer()?;
    let counts = match &args.seeds[..] {
        [] => args.rules.seeds(),
        given => given,
    };
    for &seeds in counts {
        let (mut random, mut times, mut verdicts) = (Random::new(1), Times::default(), Vec::new());
        for _ in 0..args.games {
            let start = Settings::new(seeds, Side::South)
                .with_rules(args.rules)?
                .start();
            let game = play::casual_game(&mut computer, start, &Level::ALL[..3], &mut random);
            let mut review = Review::new(&game);
            times.time(|| {
                while let Some(question) = review.next_question() {
                    if args.outcomes_only && question.effort() == Effort::Margin {
                        break;
                    }
                    review.learn(&computer.answer_in(&game, &question));
                }
            });
            verdicts.extend(review.verdicts());
        }
        let proven_within = |seeds: u8| {
            let all = verdicts
                .iter()
                .filter(|verdict| verdict.position.seeds_in_pits() <= seeds);
            format!(
                "{} of {}",
                all.clone().filter(|verdict| verdict.is_proven()).count(),
                all.count()
            )
        };
        let (all, late) = (proven_within(u8::MAX), proven_within(LATE));
        println!(
            "{seeds} seeds: {all} sowings proven, {late} with at most {LATE} in the pits; {times}"
        );
    }
    Ok(())
}
