//! Puts the app inside a release build of the relay, building the app first if need be.

#[path = "build/trunk.rs"]
mod trunk;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What the app is built from, within the workspace.
const APP_SOURCES: [&str; 10] = [
    ".cargo",
    "app",
    "engine",
    "public",
    "relay/protocol",
    "style",
    "words",
    "Cargo.lock",
    "Cargo.toml",
    "Trunk.toml",
];

fn main() -> ExitCode {
    match embed() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The app cannot be put inside the relay: {error}");
            ExitCode::FAILURE
        }
    }
}

fn embed() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = from_cargo("OUT_DIR")?;
    let wanted = env::var("PROFILE")? == "release"
        && setting("MANCALA_WITHOUT_APP").is_none_or(|value| value != Path::new("1"));
    let files = if wanted {
        list(&find_or_build_app(&out)?)?
    } else {
        String::new()
    };
    Ok(fs::write(out.join("app.rs"), format!("&[{files}]"))?)
}

fn from_cargo(name: &str) -> Result<PathBuf> {
    let value = env::var_os(name).ok_or_else(|| format!("{name} is not set"))?;
    Ok(value.into())
}

fn setting(name: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn find_or_build_app(out: &Path) -> Result<PathBuf> {
    let root = from_cargo("CARGO_MANIFEST_DIR")?.join("..");
    if let Some(dist) = setting("MANCALA_EMBED_DIR") {
        let dist = root.join(dist);
        watch(&dist);
        return Ok(dist);
    }
    for source in APP_SOURCES {
        watch(&root.join(source));
    }
    // The cargo that runs this script holds a lock on its own build folder.
    let target = setting("MANCALA_APP_TARGET_DIR").unwrap_or_else(|| out.join("target"));
    let dist = out.join("dist");
    trunk::build(&root, &target, &dist)?;
    Ok(dist)
}

/// Each file's name and content, as the items of a Rust slice.
fn list(dist: &Path) -> Result<String> {
    if !dist.join("index.html").is_file() {
        let dist = dist.display();
        return Err(format!("{dist} has no index.html. Run ./scripts/build").into());
    }
    let mut items = String::new();
    for entry in WalkDir::new(dist).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(dist)?.to_string_lossy();
            let name = name.replace('\\', "/");
            writeln!(items, "({name:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(items)
}
