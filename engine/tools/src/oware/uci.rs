//! Another Oware program, spoken to in UCI. South's pits are A to F, and North's a to f.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use mancala_engine::{Game, Pit};

pub struct Program {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

fn letter(ply: usize, pit: Pit) -> char {
    char::from(b"Aa"[ply % 2] + pit.index() as u8)
}

impl Program {
    /// Starts `command`, with its opening book off.
    pub fn start(command: &[String]) -> Result<Self> {
        let (name, arguments) = command.split_first().context("no program was named")?;
        let mut process = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        let mut program = Self {
            input: process.stdin.take().context("the program has no input")?,
            output: BufReader::new(process.stdout.take().context("the program has no output")?)
                .lines(),
            process,
        };
        program.ask("uci", "uciok")?;
        program.ask("setoption name OwnBook value false\nisready", "readyok")?;
        Ok(program)
    }

    /// Sends `lines`, and returns what follows `answer` in the first line to start with it.
    fn ask(&mut self, lines: &str, answer: &str) -> Result<String> {
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        sent.context("the program has stopped listening")?;
        loop {
            let line = self.output.next();
            let line = line.with_context(|| format!("the program ended without {answer}"))??;
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.trim().to_owned());
            }
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// Its pit in `game`, which South opened from the usual start.
    pub fn choose(&mut self, game: &Game, time: Duration) -> Result<Pit> {
        let moves = game.moves().iter().enumerate();
        let moves: String = moves.map(|(ply, &pit)| letter(ply, pit)).collect();
        self.ask(
            &format!("position startpos moves {moves}\nisready"),
            "readyok",
        )?;
        let answer = self.ask(&format!("go movetime {}", time.as_millis()), "bestmove")?;
        let mut legal = game.position().legal_pits();
        legal
            .find(|&pit| answer.starts_with(letter(game.ply(), pit)))
            .with_context(|| format!("after {moves}, the program's {answer} is no legal pit"))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
