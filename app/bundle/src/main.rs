//! Builds the app into a folder that any web server can serve.

mod assemble;
mod compile;
mod dist;
mod glue;
mod minify;
mod public_url;
mod split;
mod tools;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use public_url::PublicUrl;

/// Builds the app. Run it from the root of the workspace.
#[derive(Parser)]
struct Options {
    /// Where the finished app goes
    #[arg(long, default_value = "dist")]
    out: PathBuf,
    /// Where compiled code is kept between builds
    #[arg(long, default_value = "target/bundle")]
    work: PathBuf,
    /// Where the app will be served: a path such as /mancala/, or a whole URL
    #[arg(long, env = "MANCALA_PUBLIC_URL", default_value = "/", value_parser = PublicUrl::parse)]
    public_url: PublicUrl,
    /// The relay that an app on a static host talks to
    #[arg(long, env = "MANCALA_RELAY_URL", value_parser = public_url::parse_relay)]
    relay_url: Option<String>,
    /// Mixed into every hash, so that the same code makes a different build
    #[arg(long, default_value = "")]
    label: String,
}

fn main() -> ExitCode {
    match build(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build(options: &Options) -> Result<()> {
    let compiled = compile::compile(&options.work)?;
    let relay = options.relay_url.as_deref().unwrap_or_default();
    let dist = assemble::assemble(&compiled, &options.public_url, relay, &options.label)?;
    dist.write(&options.out)
        .with_context(|| format!("cannot write the app to {}", options.out.display()))
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    String::from_utf8(read(path)?).with_context(|| format!("{} is not UTF-8", path.display()))
}

/// The names of the files directly in `folder`, in order, without hidden ones.
fn files_in(folder: impl AsRef<Path>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in walkdir::WalkDir::new(folder)
        .max_depth(1)
        .sort_by_file_name()
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if entry.path().is_file() && !name.starts_with('.') {
            names.push(name.into_owned());
        }
    }
    Ok(names)
}
