//! Mines puzzles from played-out games. It only adds lines, since a puzzle's id is its line.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result};
use mancala_engine::internal::{Board, Kalah, Lookahead, Random, medium};
use mancala_engine::{
    Computer, Difficulty, Level, Pit, Position, Proof, Reason, Settings, Side, Solver, Theme,
};

use crate::{files, play};

/// Larger boards are too much to count out, and slow to refute on a phone.
const MAX_SEEDS: u8 = 30;
/// With a wider margin, a second pit nearly always wins too.
const CLOSE: RangeInclusive<i8> = 1..=10;
const ENDGAME_SEEDS: u8 = 12;
/// A capture, or a rescue, of fewer seeds is not what the puzzle is about.
const MIN_THEME_SEEDS: u8 = 3;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// How many to have of each theme at each difficulty
    #[arg(long, default_value_t = 20)]
    each: usize,
    #[arg(long, default_value = "engine/data/puzzles.txt")]
    file: PathBuf,
}

fn seen_by_south(position: &Position) -> Result<Position> {
    let side = position.to_move().context("the game is over")?;
    let [own, rival] = [side, side.rival()].map(|side| {
        let row = position.row(side).map(|seeds| seeds.to_string());
        format!("{},{}", row.join(","), position.store(side))
    });
    Ok(format!("{own}/{rival}/s").parse()?)
}

fn is_only_win(solver: &mut Solver, position: &Position, answer: Pit) -> bool {
    position.legal_pits().all(|pit| {
        let wins = position
            .after(pit)
            .is_ok_and(|after| play::south_reaches(solver, &after, 1));
        wins == (pit == answer)
    })
}

fn theme(position: &Position, answer: Pit) -> Option<Theme> {
    match Reason::of(position, answer)? {
        Reason::Chain { .. } => Some(Theme::Chain),
        Reason::Captures {
            seeds: MIN_THEME_SEEDS..,
        } => Some(Theme::Capture),
        Reason::Saves {
            seeds: MIN_THEME_SEEDS..,
        } => Some(Theme::Defence),
        _ => (position.seeds_in_pits() <= ENDGAME_SEEDS).then_some(Theme::Endgame),
    }
}

/// `None` if Medium would only find it by luck.
fn difficulty(position: &Position, answer: Pit) -> Option<Difficulty> {
    let board = Board::of(position, Side::South);
    let (glance, medium) = (
        Lookahead::<Kalah>::new(None).rate(board, 2).pits,
        medium::<Kalah>(board),
    );
    if !medium.contains(&answer) {
        Some(Difficulty::Hard)
    } else if medium != [answer] {
        None
    } else if glance == [answer] {
        Some(Difficulty::Easy)
    } else {
        Some(Difficulty::Medium)
    }
}

pub fn run(args: &PuzzleArgs) -> Result<()> {
    let mut text = String::from_utf8(files::read(&args.file)?)?;
    let mut wanted = HashMap::new();
    let tags = |theme: Theme, difficulty: Difficulty| {
        format!("{} {}", theme.as_str(), difficulty.as_str())
    };
    for theme in Theme::ALL {
        for difficulty in Difficulty::ALL {
            let had = text.matches(&tags(theme, difficulty)).count();
            wanted.insert((theme, difficulty), args.each.saturating_sub(had));
        }
    }
    let (mut computer, mut solver) = (Computer::new(), Solver::new(128 << 20)?);
    let mut random = Random::new(text.len() as u64);
    while wanted.values().any(|&count| count > 0) {
        let game = play::casual_game(
            &mut computer,
            Settings::default().start(),
            &[Level::Medium],
            &mut random,
        );
        for sowing in game.sowings() {
            let position = seen_by_south(&sowing.before())?;
            let fits = position.seeds_in_pits() <= MAX_SEEDS && position.legal_pits().count() >= 3;
            if !fits || text.contains(&position.to_string()) {
                continue;
            }
            // The estimate's pit shows what kind of puzzle this would be, before the cost of a proof.
            let Some(guess) =
                Proof::new(&position).filter(|guess| CLOSE.contains(&guess.value().margin()))
            else {
                continue;
            };
            let answer = guess.pit();
            let Some(kind) = theme(&position, answer).zip(difficulty(&position, answer)) else {
                continue;
            };
            if let Some(count @ 1..) = wanted.get_mut(&kind)
                && is_only_win(&mut solver, &position, answer)
            {
                *count -= 1;
                text += &format!("{position} {answer} {}\n", tags(kind.0, kind.1));
                files::replace(&args.file, text.as_bytes())?;
                // Two from one game would be too alike.
                break;
            }
        }
    }
    println!("{} puzzles", text.lines().count());
    Ok(())
}
