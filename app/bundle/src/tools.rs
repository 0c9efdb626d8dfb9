//! Finds the programs that build the app, and says how to get those that are missing.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use regex_lite::Regex;

use crate::read_text;

const TARGET: &str = "wasm32-unknown-unknown";
/// Older ones cannot read what rustc writes.
const OLDEST_WASM_OPT: u32 = 121;

pub struct Tools {
    path: OsString,
    /// The version of wasm-opt, without which the app is merely larger.
    pub wasm_opt: Option<u32>,
}

impl Tools {
    /// Looks in the cache that the scripts fill, then on `PATH`.
    pub fn find() -> Result<Self> {
        let trunk = pinned("Trunk.toml", r#"trunk-version = "=(.+)""#)?;
        let bindgen = pinned("Cargo.lock", r#"name = "wasm-bindgen"\s+version = "(.+)""#)?;
        let cached = [
            format!("trunk-{trunk}"),
            format!("wasm-bindgen-{bindgen}"),
            format!("wasm-opt-{OLDEST_WASM_OPT}"),
        ];
        let cached = cached
            .iter()
            .filter_map(|tool| Some(cache()?.join(tool).join("bin")));
        let path = env::var_os("PATH").unwrap_or_default();
        let mut tools = Self {
            path: env::join_paths(cached.chain(env::split_paths(&path)))?,
            wasm_opt: None,
        };

        let mut missing = String::new();
        if !tools.has_target() {
            missing += &format!("\n  Rust's {TARGET} target: rustup target add {TARGET}");
        }
        if tools.version("trunk").as_ref() != Some(&trunk) {
            missing +=
                &format!("\n  Trunk {trunk}: cargo install trunk --version {trunk} --locked");
        }
        if tools.version("wasm-bindgen").as_ref() != Some(&bindgen) {
            missing += &format!(
                "\n  wasm-bindgen {bindgen}: cargo install wasm-bindgen-cli --version {bindgen} \
                 --bin wasm-bindgen --no-default-features"
            );
        }
        if !missing.is_empty() {
            bail!("the app needs tools that are missing. Install them and try again.{missing}");
        }
        tools.wasm_opt = tools
            .version("wasm-opt")
            .and_then(|version| version.parse().ok())
            .filter(|&version| version >= OLDEST_WASM_OPT);
        if tools.wasm_opt.is_none() {
            eprintln!("No wasm-opt (binaryen {OLDEST_WASM_OPT} or later): the app will be larger.");
        }
        Ok(tools)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", &self.path);
        command
    }

    /// What `program` prints, if it runs and succeeds.
    pub fn ask(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        output.status.success().then(|| text.trim().to_owned())
    }

    fn version(&self, program: &str) -> Option<String> {
        self.ask(program, &["--version"])?
            .split_whitespace()
            .find(|word| word.starts_with(|first: char| first.is_ascii_digit()))
            .map(str::to_owned)
    }

    fn has_target(&self) -> bool {
        self.ask("rustc", &["--print", "target-libdir", "--target", TARGET])
            .is_some_and(|folder| Path::new(&folder).is_dir())
    }
}

fn pinned(file: &str, pattern: &str) -> Result<String> {
    let text = read_text(file)?;
    let found = Regex::new(pattern)?.captures(&text);
    Ok(found.with_context(|| format!("{file} has no {pattern}"))?[1].to_owned())
}

pub fn folder_from(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

/// The same folder as in `scripts/lib/tools.sh`.
fn cache() -> Option<PathBuf> {
    folder_from("MANCALA_TOOL_CACHE").or_else(|| {
        let caches =
            folder_from("XDG_CACHE_HOME").or(env::home_dir().map(|home| home.join(".cache")));
        Some(caches?.join("mancala"))
    })
}
