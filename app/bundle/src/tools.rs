//! Finds and runs the programs that Trunk also uses.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub struct Tool {
    pub path: PathBuf,
    pub version: String,
}

/// The first `name` of a `wanted` version, on `PATH` or among Trunk's downloads.
pub fn find(name: &str, wanted: impl Fn(&str) -> bool) -> Option<Tool> {
    // On Linux, macOS and Windows.
    let downloads = ["trunk", "dev.trunkrs.trunk", "trunkrs/trunk/cache"]
        .iter()
        .filter_map(|folder| dirs::cache_dir()?.join(folder).read_dir().ok())
        .flatten()
        .flatten()
        .flat_map(|tool| [tool.path().join(name), tool.path().join("bin").join(name)]);
    let mut candidates = std::iter::once(name.into()).chain(downloads);
    candidates.find_map(|path: PathBuf| {
        let output = Command::new(&path).arg("--version").output().ok()?;
        let text = String::from_utf8(output.stdout).ok()?;
        let version = text.split_whitespace().find(|word| wanted(word))?.into();
        Some(Tool { path, version })
    })
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status();
    let status = status.with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
