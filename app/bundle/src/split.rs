//! Cuts the page's wasm into what the first game needs and parts that load later. Trunk cannot, so
//! the page that it compiled is cut here and given to wasm-bindgen again.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use regex_lite::Regex;
use wasm_split_cli_support::{Options, transform};

use crate::{files_in, read, read_text};

const FOLDER: &str = "parts";
const LOADER: &str = "./loader.js";

/// Cuts `wasm`, and sets `bindgen` up to make the page of what is left.
pub fn split(wasm: &Path, compiled: &Path, mut bindgen: Command) -> Result<Command> {
    let (input, folder, main) = (
        read(wasm)?,
        compiled.join(FOLDER),
        compiled.join("page.wasm"),
    );
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let mut options = Options::new(&input);
    (options.output_dir, options.main_out_path, options.link_name) = (&folder, &main, LOADER);
    transform(options).map_err(|why| anyhow!("cannot split the page: {why:#}"))?;
    bindgen
        .args([
            "--target=web",
            "--no-typescript",
            "--no-demangle",
            "--keep-lld-exports",
            "--out-dir",
        ])
        .args([compiled, &main]);
    Ok(bindgen)
}

/// The parts' paths within `compiled`.
pub fn parts(compiled: &Path) -> Result<Vec<String>> {
    let names = files_in(compiled.join(FOLDER))?.into_iter();
    Ok(names
        .filter(|name| name.ends_with(".wasm"))
        .map(|name| format!("{FOLDER}/{name}"))
        .collect())
}

/// The page's glue with the parts' loader inside it. As two modules they would import each other,
/// so neither could be named by its hash. Each part's address is left as a `{{blank}}`.
pub fn with_loader(glue: &str, compiled: &Path) -> Result<String> {
    let loader = read_text(compiled.join(FOLDER).join(LOADER))?;
    let loader = Regex::new(r"(?m)^import .*$")?.replace(&loader, "const parts = {};");
    let loader = Regex::new(r#""\./(\w+\.wasm)""#)?.replace_all(&loader, r#""{{$1}}""#);
    let import = Regex::new(&format!(r#"import \* as (\w+) from ["']{LOADER}["'];?"#))?;
    Ok(loader.replace("export const ", "parts.") + &import.replace_all(glue, "const $1 = parts;"))
}
