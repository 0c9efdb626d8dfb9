//! Reading and writing, with errors that name the file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Contents by name.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Leaves out hidden files. A folder inside it, such as wasm-bindgen's `snippets`, is an error.
pub fn read_folder(folder: impl AsRef<Path>) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            files.insert(name, read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn replace_folder(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let mut files = files.iter();
    files.try_for_each(|(name, content)| write(&folder.join(name), content))
}

pub fn take(files: &mut Files, name: &str) -> Result<Vec<u8>> {
    let content = files.remove(name);
    content.with_context(|| format!("the build has no {name}"))
}

pub fn take_text(files: &mut Files, name: &str) -> Result<String> {
    String::from_utf8(take(files, name)?).with_context(|| format!("{name} is not UTF-8"))
}

/// Each stylesheet's path and text, in the order in which they apply.
pub fn styles() -> Result<Vec<(String, String)>> {
    let mut files = read_folder("style")?;
    let mut names: Vec<_> = files.keys().cloned().collect();
    names.retain(|name| name.ends_with(".css"));
    names.sort_by_key(|name| (name != "tokens.css", name != "base.css"));
    let style = |name| Ok((format!("style/{name}"), take_text(&mut files, name)?));
    names.iter().map(String::as_str).map(style).collect()
}
