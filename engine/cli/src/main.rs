//! `mancala`: the engine on the command line.

mod args;
mod cases;
mod failure;
mod perft;
mod review;
mod solve;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;
use mancala_engine::{Computer, Game, Moves};

use args::{Cli, Command, GameArgs};
use cases::{answer_all, tell};
use failure::{BadCase, Failure};
use solve::Solve;

static BOOK: &[u8] = include_bytes!("../../data/book.bin");

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(&failure);
            failure.exit_code()
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Apply(args) => answer_games(&args, |game| game.position().to_string()),
        Command::Perft { input, depth } => answer_all(
            &input.position,
            depth.as_slice(),
            Some("DEPTH"),
            perft::answer,
        ),
        Command::Best { input, level, seed } => {
            let seed = seed
                .map_or_else(getrandom::u64, Ok)
                .map_err(Failure::Seed)?;
            let mut computer = computer()?;
            answer_all(&input.position, &[], None, |position, _| {
                let choice = computer.choose(&position, level, seed);
                Ok(choice.ok_or(BadCase::GameOver)?.pit.to_string())
            })
        }
        Command::Solve { input, options } => {
            let mut solve = Solve::new(&options)?;
            answer_all(&input.position, &[], None, |position, _| {
                solve.answer(position)
            })
        }
        Command::Review(args) => {
            let mut computer = computer()?;
            answer_games(&args, |game| review::answer(&mut computer, game))
        }
    }
}

fn answer_games(args: &GameArgs, mut answer: impl FnMut(&Game) -> String) -> Result<(), Failure> {
    answer_all(
        &args.input.position,
        &args.moves,
        Some("MOVES"),
        |start, moves| Ok(answer(&Game::replay(start, &moves.parse::<Moves>()?)?)),
    )
}

fn computer() -> Result<Computer, Failure> {
    let mut computer = Computer::new();
    computer.open_book(BOOK)?;
    Ok(computer)
}
