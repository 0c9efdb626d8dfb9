//! Runs `trunk build --release` as `./scripts/build` does, for `cargo install`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";
/// The binaryen that `scripts/lib/tools.sh` installs.
const WASM_OPT: &str = "121";

/// Settings that would be wrong for the app.
const NOT_INHERITED: [&str; 8] = [
    // Cargo's, for the relay.
    "CARGO_BUILD_BUILD_DIR",
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
    // A static host's.
    "MANCALA_PUBLIC_URL",
    "MANCALA_RELAY_URL",
    // Trunk refuses the usual NO_COLOR=1.
    "NO_COLOR",
];

/// Builds the workspace at `root` into `dist`, with `target` as cargo's build folder.
pub fn build(root: &Path, target: &Path, dist: &Path) -> Result<()> {
    let trunk = pinned(&root.join("Trunk.toml"), "trunk-version = \"=")?;
    let bindgen = pinned(&root.join("Cargo.lock"), "\"wasm-bindgen\"\nversion = \"")?;
    let path = path_with_cached(&[
        format!("trunk-{trunk}"),
        format!("wasm-bindgen-{bindgen}"),
        format!("wasm-opt-{WASM_OPT}"),
    ])?;
    let command = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(root).env("PATH", &path);
        for name in NOT_INHERITED {
            command.env_remove(name);
        }
        command
    };

    let mut missing = String::new();
    let libraries = ask(command(
        "rustc",
        &["--print", "target-libdir", "--target", TARGET],
    ));
    if !Path::new(&libraries).is_dir() {
        missing += &format!("\n  rustup target add {TARGET}");
    }
    if ask(command("trunk", &["--version"])) != format!("trunk {trunk}") {
        missing += &format!("\n  cargo install trunk --version {trunk} --locked");
    }
    if !missing.is_empty() {
        return Err(format!("its tools are missing. Run this, and try again:{missing}").into());
    }

    let sysroot = ask(command("rustc", &["--print", "sysroot"]));
    fs::create_dir_all(dist)?;
    let status = command("trunk", &["build", "--release", "--skip-version-check"])
        .args(["--public-url", "/", "--dist"])
        .arg(dist)
        .env("CARGO_TARGET_DIR", target)
        .env(
            "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS",
            remap_paths(&sysroot),
        )
        // Cargo reads this script's output as instructions.
        .stdout(Stdio::from(std::io::stderr()))
        .status()?;
    if !status.success() {
        let advice = format!(
            "its build failed, for the reason given above. If Trunk could not download wasm-bindgen:\n  \
             cargo install wasm-bindgen-cli --version {bindgen} --bin wasm-bindgen --no-default-features"
        );
        return Err(advice.into());
    }
    Ok(())
}

/// The version that follows `before` in `file`.
fn pinned(file: &Path, before: &str) -> Result<String> {
    let text = fs::read_to_string(file)?.replace('\r', "");
    let found = text
        .split_once(before)
        .and_then(|(_, rest)| rest.split_once('"'));
    let (version, _) = found.ok_or_else(|| format!("{} has no {before}", file.display()))?;
    Ok(version.into())
}

/// What a command prints: nothing, if it cannot run.
fn ask(mut command: Command) -> String {
    let printed = command.output().map(|output| output.stdout);
    String::from_utf8_lossy(&printed.unwrap_or_default())
        .trim()
        .into()
}

fn folder_from(variable: &str) -> Option<PathBuf> {
    let value = env::var_os(variable).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}

fn in_home(name: &str) -> Option<PathBuf> {
    Some(env::home_dir()?.join(name))
}

/// `PATH`, after these folders of the scripts' tool cache.
fn path_with_cached(tools: &[String]) -> Result<OsString> {
    let caches = folder_from("XDG_CACHE_HOME").or(in_home(".cache"));
    let cache = folder_from("MANCALA_TOOL_CACHE").or(caches.map(|folder| folder.join("mancala")));
    let cached = tools
        .iter()
        .filter_map(|tool| Some(cache.as_ref()?.join(tool).join("bin")));
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(cached.chain(env::split_paths(&path)))?)
}

/// Flags that keep the builder's folders out of panic messages.
fn remap_paths(sysroot: &str) -> String {
    let mut mappings: Vec<_> = folder_from("CARGO_HOME")
        .or(in_home(".cargo"))
        .and_then(|home| fs::read_dir(home.join("registry/src")).ok())
        .into_iter()
        .flatten()
        .filter_map(|entry| Some(format!("{}=crates", entry.ok()?.path().display())))
        .collect();
    mappings.sort();
    mappings.push(format!("{sysroot}=rust"));
    // Cargo splits the flags at spaces.
    mappings.retain(|mapping| !mapping.contains(char::is_whitespace));
    let flag = |mapping| format!("--remap-path-prefix={mapping} ");
    mappings.iter().map(flag).collect()
}
