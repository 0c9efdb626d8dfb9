//! Runs Trunk and wasm-opt, unless nothing that they read has changed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::split;
use crate::tools::{Tools, folder_from};

const SOURCES: [&str; 7] = [
    ".cargo",
    "app",
    "engine",
    "relay/protocol",
    "Cargo.lock",
    "Cargo.toml",
    "Trunk.toml",
];

const PAGE: &str = "wasm32-unknown-unknown/web/page.wasm";

/// Returns the folder that holds the page, and the wasm and glue of both programs.
pub fn compile(work: &Path) -> Result<PathBuf> {
    let tools = Tools::find()?;
    let compiled = std::path::absolute(work.join("trunk"))?;
    let stamp = compiled.join("inputs.sha256");
    let inputs = hash_inputs(&tools)?;
    if fs::read(&stamp).is_ok_and(|known| known == inputs) {
        return Ok(compiled);
    }

    // Trunk is kept offline so that it fetches no tools, and it keeps cargo offline too.
    run(tools.command("cargo").arg("fetch"))?;
    fs::create_dir_all(&compiled)?;
    let mut trunk = tools.command("trunk");
    trunk
        .args(["build", "--release", "--skip-version-check", "--dist"])
        .arg(&compiled)
        // Either of these would replace the flags of .cargo/config.toml; the third adds to them.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env(
            "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS",
            remap_paths(&tools),
        )
        // Trunk refuses the usual NO_COLOR=1.
        .env_remove("NO_COLOR");
    run(&mut trunk)?;

    let target = folder_from("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    run(&mut split::split(
        &target.join(PAGE),
        &compiled,
        tools.command("wasm-bindgen"),
    )?)?;

    if tools.wasm_opt.is_some() {
        // The page is made small, and the worker fast.
        let page = split::parts(&compiled)?
            .into_iter()
            .chain(["page_bg.wasm".into()]);
        for (name, level) in page
            .map(|name| (name, "-Oz"))
            .chain([("worker_bg.wasm".into(), "-O3")])
        {
            let wasm = compiled.join(name);
            run(tools
                .command("wasm-opt")
                .args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int"])
                .args([level, "--quiet", "--strip-debug", "--strip-producers", "-o"])
                .args([&wasm, &wasm]))?;
        }
    }
    fs::write(stamp, inputs)?;
    Ok(compiled)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

fn hash_inputs(tools: &Tools) -> Result<Vec<u8>> {
    let rustc = tools.ask("rustc", &["--version"]);
    let mut hash = Sha256::new_with_prefix(format!("{:?}", (rustc, tools.wasm_opt)));
    for source in SOURCES {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                hash.update(path.as_os_str().as_encoded_bytes());
                hash.update(Sha256::digest(crate::read(&path)?));
            }
        }
    }
    Ok(hash.finalize().to_vec())
}

/// Flags that keep the builder's folders out of panic messages.
fn remap_paths(tools: &Tools) -> String {
    let cargo_home = folder_from("CARGO_HOME").or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home
        .and_then(|home| fs::read_dir(home.join("registry/src")).ok())
        .into_iter()
        .flatten()
        .filter_map(|entry| Some(format!("{}=crates", entry.ok()?.path().display())));
    let sysroot = tools.ask("rustc", &["--print", "sysroot"]);
    let flags: Vec<_> = registries
        .chain(sysroot.map(|folder| format!("{folder}=rust")))
        // Cargo splits the flags at spaces.
        .filter(|mapping| !mapping.contains(char::is_whitespace))
        .map(|mapping| format!("--remap-path-prefix={mapping}"))
        .collect();
    flags.join(" ")
}
