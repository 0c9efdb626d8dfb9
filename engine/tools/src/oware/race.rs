//! Master against another program, from paired openings, with [`Game`] as the referee. A program
//! that breaks the rules stops the race, and forfeits nothing.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use mancala_engine::internal::Random;
use mancala_engine::internal::oware::Oware;
use mancala_engine::{Computer, Effort, Game, Outcome, Position, Side};

use super::uci::Program;
use crate::times::Times;

/// An opening is this many random sowings, after which neither side seems further ahead than that.
const OPENING_SOWINGS: usize = 4;
const OPENING_MARGIN: i8 = 2;

#[derive(clap::Args)]
pub struct RaceArgs {
    /// Each is played twice, with sides swapped
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u8).range(1..=200))]
    openings: u8,
    /// The time for each move
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    millis: u64,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The other program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

fn openings(count: usize, random: &mut Random) -> Result<Vec<Game>> {
    let (start, mut computer) = ("4/oware".parse::<Position>()?, Computer::new());
    let mut openings: Vec<Game> = Vec::new();
    while openings.len() < count {
        let mut game = Game::new(start);
        for _ in 0..OPENING_SOWINGS {
            let pits: Vec<_> = game.position().legal_pits().collect();
            game.sow(random.pick(&pits).context("an opening ended the game")?)?;
        }
        let value = computer.assess_in(&game, Effort::Quick).value(Side::South);
        let is_new = openings.iter().all(|old| old.position() != game.position());
        if is_new && value.margin().abs() <= OPENING_MARGIN {
            openings.push(game);
        }
    }
    Ok(openings)
}

struct Players {
    master: Oware,
    rival: Program,
    time: Duration,
    random: Random,
    /// Master's, and the rival's.
    times: [Times; 2],
}

impl Players {
    fn play(&mut self, mut game: Game, masters_side: Side) -> Result<Game> {
        self.rival.new_game()?;
        while let Some(side) = game.position().to_move() {
            let pit = if side == masters_side {
                let end = Instant::now() + self.time;
                let is_spent = |_| Instant::now() >= end;
                let choose = || self.master.master(&game, &is_spent, &mut self.random);
                self.times[0].time(choose).context("Master has no pit")?.pit
            } else {
                self.times[1].time(|| self.rival.choose(&game, self.time))?
            };
            game.sow(pit)?;
        }
        Ok(game)
    }
}

pub fn run(args: &RaceArgs) -> Result<()> {
    let mut random = Random::new(args.seed);
    let openings = openings(args.openings.into(), &mut random)?;
    let mut players = Players {
        master: Oware::default(),
        rival: Program::start(&args.command)?,
        time: Duration::from_millis(args.millis),
        random,
        times: Default::default(),
    };
    // A game that does not count lets both build their tables, and a virtual machine warm up.
    players.play(openings[0].clone(), Side::South)?;
    players.times = Default::default();

    let (mut results, mut lengths) = ([0_u32; 3], Vec::new());
    for opening in &openings {
        for side in Side::BOTH {
            let game = players.play(opening.clone(), side)?;
            let margin = game.position().margin(side);
            let finish = game.finish().context("a game has no finish")?;
            println!("{side:?} {margin:+} {finish:?} {}", game.moves());
            results[Outcome::of(margin) as usize] += 1;
            lengths.push(game.ply());
        }
    }
    let [lost, drawn, won] = results;
    let score = f64::from(100 * won + 50 * drawn) / lengths.len() as f64;
    lengths.sort_unstable();
    let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    println!("Master: {score:.1}% (won {won}, drew {drawn}, lost {lost})");
    println!("sowings: median {median}, longest {longest}");
    println!("Master: {}\nrival: {}", players.times[0], players.times[1]);
    Ok(())
}
