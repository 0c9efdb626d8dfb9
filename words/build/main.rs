//! Turns `en/*.ftl` into Rust, so that the app carries no Fluent parser and rustc checks every use.

mod catalogue;
mod rust;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=en");
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    let mut messages = Vec::new();
    for entry in fs::read_dir("en")? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "ftl") {
            let parsed = catalogue::parse(&fs::read_to_string(&path)?);
            messages.extend(parsed.map_err(|why| format!("words/{}: {why}", path.display()))?);
        }
    }
    // A key that is defined twice is left for rustc to report.
    messages.sort_by(|one, other| one.key.cmp(&other.key));
    let out = Path::new(&env::var("OUT_DIR")?).join("catalogue.rs");
    Ok(fs::write(out, rust::module(&messages))?)
}
