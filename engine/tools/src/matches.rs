//! Each level against the one below it.

use anyhow::Result;
use mancala_engine::internal::Random;
use mancala_engine::{Game, Level, Outcome, Position, Rules, Seeds, Settings, Side};

use crate::play::{self, Strategy};
use crate::times::Times;

#[derive(clap::Args)]
pub struct MatchArgs {
    /// The levels to measure
    #[arg(default_values = ["easy", "medium", "hard"])]
    levels: Vec<Level>,
    /// Meet this level instead of the one below
    #[arg(long)]
    against: Option<Level>,
    /// Each start is played twice, with sides swapped
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value = "kalah")]
    rules: Rules,
    #[arg(long, default_value = "4")]
    seeds: Seeds,
    /// Begin each pair of games from a fair start
    #[arg(long, conflicts_with = "seeds")]
    fair: bool,
    /// Open each pair of games with this many random sowings
    #[arg(long, default_value_t = 0)]
    opening: usize,
}

fn below(level: Level) -> Strategy {
    Level::ALL.into_iter().rfind(|&other| other < level)
}

fn opening(args: &MatchArgs, pair: u32) -> Result<Game> {
    let usual = Settings::new(args.seeds, Side::South).with_rules(args.rules)?;
    let fair = Position::fair_start(args.rules, pair.into()).filter(|_| args.fair);
    anyhow::ensure!(
        fair.is_some() == args.fair,
        "{} has no fair starts",
        args.rules
    );
    let mut random = Random::new(pair.into());
    Ok(play::finish(
        Game::new(fair.unwrap_or(usual.start())),
        |game| {
            let pits: Vec<_> = game.position().legal_pits().collect();
            random.pick(&pits).filter(|_| game.ply() < args.opening)
        },
    ))
}

pub fn run(args: &MatchArgs) -> Result<()> {
    let mut computer = crate::book::computer()?;
    for &level in &args.levels {
        let rival = args.against.or(below(level));
        let (mut random, mut times) = (Random::new(1), Times::default());
        let (mut results, mut proven) = ([0; 3], 0);
        for (number, seat) in (0..args.games).zip(Side::BOTH.into_iter().cycle()) {
            let game = play::finish(opening(args, number / 2)?, |game| {
                if game.position().to_move()? != seat {
                    return play::pit(&mut computer, rival, game, &mut random);
                }
                let choice = times.time(|| computer.choose_in(game, level, random.bits()))?;
                proven += usize::from(choice.proven);
                Some(choice.pit)
            });
            results[Outcome::of(game.position().margin(seat)) as usize] += 1;
        }
        let [lost, drawn, won] = results;
        let score = f64::from(100 * won + 50 * drawn) / f64::from(args.games);
        println!(
            "{} against {}: {score:.1}% (won {won}, drew {drawn}, lost {lost}); {times}; {proven} of {} moves proven",
            level.as_str(),
            play::name(rival),
            times.count(),
        );
    }
    Ok(())
}
