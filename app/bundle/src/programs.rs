//! Makes the page's and the worker's programs small: what Trunk cannot do for a release.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Parser, Payload, Validator, WasmFeatures};

use crate::cache::Cache;
use crate::files::{self, Files};
use crate::tools::{self, Tool};
use crate::{minify, names};

/// The page as cargo left it, with the relocations that wasm-bindgen drops.
const COMPILED_PAGE: &str = "wasm32-unknown-unknown/web/page.wasm";
/// Older ones cannot read what rustc writes.
const OLDEST_WASM_OPT: u32 = 121;

/// `target` is cargo's build folder.
pub fn finish(staged: &mut Files, target: &Path, cache: &Cache) -> Result<()> {
    let compiled = files::read(target.join(COMPILED_PAGE))?;
    if has_parts(&compiled) {
        staged.extend(split(&compiled)?);
    }
    let mut modules: Vec<_> = staged.keys().cloned().collect();
    modules.retain(|name| name.ends_with(".wasm"));
    let is_recent = |version: &str| version.parse().is_ok_and(|n: u32| n >= OLDEST_WASM_OPT);
    let wasm_opt = tools::find("wasm-opt", is_recent);
    if wasm_opt.is_none() {
        eprintln!("No wasm-opt (binaryen {OLDEST_WASM_OPT} or later): the app will be larger.");
    }
    for name in modules {
        // A part has no glue of its own.
        let script = name
            .strip_suffix("_bg.wasm")
            .map(|stem| format!("{stem}.js"));
        let glue = script.as_ref().map(|name| files::take_text(staged, name));
        let (glue, mut wasm) =
            names::shorten(&glue.transpose()?.unwrap_or_default(), &staged[&name])?;
        staged.extend(script.map(|name| (name, minify::js(&glue).into())));
        if let Some(tool) = &wasm_opt {
            wasm = optimise(tool, &name, &wasm, cache)?;
        }
        let checked = Validator::new_with_features(WasmFeatures::WASM2).validate_all(&wasm);
        checked.with_context(|| format!("{name} would not run in the oldest browsers"))?;
        staged.insert(name, wasm);
    }
    Ok(())
}

/// Only the `parts` feature has the linker keep this section.
fn has_parts(wasm: &[u8]) -> bool {
    Parser::new(0).parse_all(wasm).any(|payload| match payload {
        Ok(Payload::CustomSection(section)) => section.name() == "linking",
        _ => false,
    })
}

/// Cuts the parts out of the page, and binds what is left afresh.
fn split(compiled: &[u8]) -> Result<Files> {
    let folder = tempfile::tempdir()?;
    let (out, main) = (folder.path().join("out"), folder.path().join("page.wasm"));
    let mut options = Options::new(compiled);
    (options.output_dir, options.main_out_path) = (&out, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./page.js");
    transform(options).map_err(|why| anyhow!("cannot split the page: {why:#}"))?;

    let lock = String::from_utf8(files::read("Cargo.lock")?)?.replace('\r', "");
    let locked = |version: &str| lock.contains(&format!("\"wasm-bindgen\"\nversion = {version:?}"));
    let bindgen = tools::find("wasm-bindgen", locked)
        .context("put the wasm-bindgen that Cargo.lock names on PATH")?;
    let mut bindgen = Command::new(bindgen.path);
    bindgen.args(["--target=web", "--no-typescript", "--no-demangle"]);
    tools::run(
        bindgen
            .args(["--keep-lld-exports", "--out-dir"])
            .args([&out, &main]),
    )?;

    let mut page = files::read_folder(out)?;
    let loader =
        include_str!("fetch-part.js").to_owned() + &files::take_text(&mut page, "parts.js")?;
    page.insert("parts.js".into(), minify::js(&loader).into());
    Ok(page)
}

fn optimise(wasm_opt: &Tool, name: &str, wasm: &[u8], cache: &Cache) -> Result<Vec<u8>> {
    // The worker is made fast, and the page small.
    let level = if name == "worker_bg.wasm" { '3' } else { 'z' };
    // Rust keeps the far end of its stack in the lowest addresses. Brotli packs similar functions
    // better than merging them does.
    let flags = format!(
        "--enable-bulk-memory --enable-nontrapping-float-to-int --quiet \
         --skip-pass=merge-similar-functions --low-memory-unused --strip-debug --strip-producers -O{level}"
    );
    cache.get(
        &format!("wasm-opt {} {flags}", wasm_opt.version),
        wasm,
        || {
            let folder = tempfile::tempdir()?;
            let file = folder.path().join(name);
            files::write(&file, wasm)?;
            let mut command = Command::new(&wasm_opt.path);
            tools::run(
                command
                    .args(flags.split(' '))
                    .arg("-o")
                    .args([&file, &file]),
            )?;
            files::read(file)
        },
    )
}
