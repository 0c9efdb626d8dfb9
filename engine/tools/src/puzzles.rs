//! Mines puzzles from played-out games. It only adds lines, since a puzzle's id is its line.

mod oware;
mod plain;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use mancala_engine::internal::{Board, Kalah, Lookahead, Random, medium};
use mancala_engine::{
    Computer, Difficulty, Level, Pit, Position, Proof, Reason, Rules, Settings, Side, Solver, Step,
    Theme,
};

use crate::{files, play};

/// Larger boards are too much to count out, and slow to refute on a phone.
const MAX_SEEDS: u8 = 30;
/// The other games cost more to prove, and Avalanche's moves take longer to follow.
const FEWER_SEEDS: u8 = 24;
const FEWEST_SEEDS: u8 = 18;
/// With a wider margin, a second pit nearly always wins too.
const CLOSE: RangeInclusive<i8> = 1..=10;
const ENDGAME_SEEDS: u8 = 12;
/// A capture, or a rescue, of fewer seeds is not what the puzzle is about.
const MIN_THEME_SEEDS: u8 = 3;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[arg(default_value = "kalah")]
    rules: Rules,
    /// How many to have of each theme at each difficulty [default: 20 for Kalah, otherwise 5]
    #[arg(long)]
    each: Option<usize>,
    /// [default: the game's own, in engine/data]
    #[arg(long)]
    file: Option<PathBuf>,
}

/// The mover becomes South, and `gift` seeds go from the rival's store to theirs.
fn seen_by_south(position: &Position, gift: i8) -> Option<Position> {
    let side = position.to_move()?;
    let [own, rival] = [(side, gift), (side.rival(), -gift)].map(|(side, gift)| {
        let row = position.row(side).map(|seeds| seeds.to_string());
        Some(format!(
            "{},{}",
            row.join(","),
            position.store(side).checked_add_signed(gift)?
        ))
    });
    format!("{}/{}/s/{}", own?, rival?, position.rules())
        .parse()
        .ok()
}

/// Outside Kalah the stores are shared out again, to make the game close or Oware's end near.
fn candidate(position: &Position, random: &mut Random) -> Option<Position> {
    let gift = match position.rules() {
        Rules::Kalah => 0,
        Rules::Oware => (24 - random.below(6) as i8) - position.store(position.to_move()?) as i8,
        _ => (2 - Proof::new(position)?.value().margin()) / 2,
    };
    seen_by_south(position, gift)
}

/// The pit that may be the answer, and what kind of puzzle that would make, before the cost of a proof.
fn guess(position: &Position) -> Option<(Pit, Theme, Difficulty)> {
    if position.rules() == Rules::Oware {
        return oware::puzzle(position);
    }
    let guess = Proof::new(position).filter(|it| CLOSE.contains(&it.value().margin()))?;
    let answer = guess.pit();
    Some((
        answer,
        theme(position, answer)?,
        difficulty(position, answer)?,
    ))
}

/// Whether a puzzle in `text` has either of these rows, and so would feel the same.
fn is_familiar(text: &str, position: &Position) -> bool {
    let mut known = text
        .lines()
        .filter_map(|line| line.split(' ').next()?.parse::<Position>().ok());
    known.any(|it| {
        Side::BOTH
            .iter()
            .any(|&side| it.row(side) == position.row(side))
    })
}

fn is_puzzle(solver: &mut Solver, position: &Position, answer: Pit) -> Result<bool> {
    Ok(match position.rules() {
        // Its search has proven it already.
        Rules::Oware => true,
        // The game's one rule of its own has to matter.
        rules @ Rules::EmptyCapture => {
            let in_kalah = position.to_string().replace(rules.as_str(), "kalah");
            is_only_win(solver, position, answer)
                && !is_only_win(solver, &in_kalah.parse()?, answer)
        }
        _ => is_only_win(solver, position, answer),
    })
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
        Reason::EndsGame { .. } if position.rules() != Rules::Kalah => None,
        Reason::Chain { .. } => Some(Theme::Chain),
        Reason::Blocks => Some(Theme::Defence),
        _ if starts_avalanche_chain(position, answer) => Some(Theme::Chain),
        Reason::Captures { seeds } if seeds >= MIN_THEME_SEEDS => Some(Theme::Capture),
        Reason::Saves { seeds } if seeds >= MIN_THEME_SEEDS => Some(Theme::Defence),
        _ => (position.seeds_in_pits() <= ENDGAME_SEEDS).then_some(Theme::Endgame),
    }
}

/// It is lifted again, ends in the store, and another pit then ends there too.
fn starts_avalanche_chain(position: &Position, answer: Pit) -> bool {
    let again = |position: Position, pit| position.sow(pit).ok().filter(|it| it.gives_extra_turn());
    again(*position, answer).is_some_and(|sowing| {
        let mut steps = sowing.steps().iter();
        steps.any(|step| matches!(step, Step::LiftAgain { .. }))
            && Pit::ALL
                .into_iter()
                .any(|pit| again(sowing.after(), pit).is_some())
    })
}

/// `None` if Medium would only find it by luck.
fn difficulty(position: &Position, answer: Pit) -> Option<Difficulty> {
    let board = Board::of(position, Side::South);
    let (glance, medium) = match position.rules() {
        Rules::Kalah => (
            Lookahead::<Kalah>::new(None).rate(board, 2).pits,
            medium::<Kalah>(board),
        ),
        _ => (plain::best_pits(position, 2), plain::best_pits(position, 5)),
    };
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
    let rules = args.rules;
    let (each, file) = match rules {
        Rules::Kalah => (20, "engine/data/puzzles.txt".into()),
        _ => (5, format!("engine/data/puzzles-{rules}.txt").into()),
    };
    let (each, file) = (args.each.unwrap_or(each), args.file.clone().unwrap_or(file));
    let start = Settings::default().with_rules(rules)?.start();
    let max_seeds = match rules {
        Rules::EmptyCapture | Rules::Mangala => FEWER_SEEDS,
        Rules::Avalanche => FEWEST_SEEDS,
        _ => MAX_SEEDS,
    };
    let mut text = String::from_utf8(files::read(&file)?)?;
    let mut wanted = HashMap::new();
    let tags = |theme: Theme, difficulty: Difficulty| {
        format!("{} {}", theme.as_str(), difficulty.as_str())
    };
    for &theme in Theme::of(rules) {
        for difficulty in Difficulty::ALL {
            let had = text.matches(&tags(theme, difficulty)).count();
            wanted.insert((theme, difficulty), each.saturating_sub(had));
        }
    }
    let (mut computer, mut solver) = (Computer::new(), Solver::new(128 << 20)?);
    let mut random = Random::new(text.len() as u64);
    while wanted.values().any(|&count| count > 0) {
        let game = play::casual_game(&mut computer, start, &[Level::Medium], &mut random);
        let fits = |it: &Position| it.seeds_in_pits() <= max_seeds && it.legal_pits().count() >= 3;
        for position in game.sowings().map(|it| it.before()).filter(fits) {
            let Some(position) = candidate(&position, &mut random).filter(fits) else {
                continue;
            };
            let Some((answer, theme, difficulty)) = guess(&position) else {
                continue;
            };
            if let Some(count @ 1..) = wanted.get_mut(&(theme, difficulty))
                && !is_familiar(&text, &position)
                && is_puzzle(&mut solver, &position, answer)?
            {
                *count -= 1;
                text += &format!("{position} {answer} {}\n", tags(theme, difficulty));
                files::replace(&file, text.as_bytes())?;
                // Two from one game would be too alike.
                break;
            }
        }
    }
    println!("{} puzzles", text.lines().count());
    Ok(())
}
