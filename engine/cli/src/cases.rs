//! Where cases come from and where answers go. A case is a position, and the text after it.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use mancala_engine::Position;

use crate::error::{BadCase, RunError};

pub const MAX_LINE: usize = 8192;

/// Writes a line to standard error, if anyone is still reading it.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "mancala: {message}");
}

/// Answers the case in the arguments or, if `position` is `-`, each line of standard input.
/// `follows` names what the command takes after a position, if anything.
pub fn answer_all(
    position: &str,
    rest: &[String],
    follows: Option<&'static str>,
    mut answer: impl FnMut(Position, &str) -> Result<String, BadCase>,
) -> Result<(), RunError> {
    let mut answer = |position: &str, rest: &str| match (position.parse()?, follows) {
        (_, None) if !rest.is_empty() => Err(BadCase::Surplus("the position", rest.into())),
        (position, _) => answer(position, rest),
    };
    match (position, rest, follows) {
        ("-", [], _) => answer_lines(answer),
        ("-", [surplus, ..], _) => Err(BadCase::Surplus("-", surplus.clone()).into()),
        (_, [], Some(name)) => Err(BadCase::Missing(name).into()),
        _ => print(&answer(position, &rest.join(" "))?),
    }
}

fn answer_lines(
    mut answer: impl FnMut(&str, &str) -> Result<String, BadCase>,
) -> Result<(), RunError> {
    let (mut input, mut bad) = (io::stdin().lock(), 0);
    for number in 1_u64.. {
        let Some(line) = read_line(&mut input).map_err(RunError::Read)? else {
            break;
        };
        // Answered in kind, so that each answer stays on the line of its case.
        if line.as_ref().is_ok_and(String::is_empty) {
            writeln!(io::stdout()).map_err(RunError::Write)?;
            continue;
        }
        let answered = line.and_then(|line| {
            let (position, rest) = split(&line);
            answer(position, rest)
        });
        print(&answered.unwrap_or_else(|why| {
            tell(format_args!("line {number}: {why}"));
            bad += 1;
            "error".into()
        }))?;
    }
    if bad > 0 {
        Err(RunError::Lines(bad))
    } else {
        Ok(())
    }
}

pub fn print(answer: &str) -> Result<(), RunError> {
    // The review of a game with no sowings has no lines.
    if answer.is_empty() {
        return Ok(());
    }
    writeln!(io::stdout(), "{answer}").map_err(RunError::Write)
}

/// The next line, without the white space and byte-order marks around it. `None` at the end of the
/// input. A line that is too long is skipped without being held.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, BadCase>>> {
    let mut line = Vec::new();
    if input
        .take(MAX_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() > MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(BadCase::LongLine)));
    }
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = str::from_utf8(&line).map_err(|_| BadCase::NotText);
    Ok(Some(text.map(|text| text.trim_matches(is_padding).into())))
}

/// A position may hold spaces, so it ends with the first word after its last slash.
fn split(line: &str) -> (&str, &str) {
    let tail = line.rsplit('/').next().unwrap_or(line).trim_start();
    let rest = tail.trim_start_matches(|c: char| !c.is_whitespace());
    (&line[..line.len() - rest.len()], rest.trim())
}
