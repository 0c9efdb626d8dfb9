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

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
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

/// The path and text of each stylesheet in `folder`, by name.
pub fn styles(folder: &str) -> Result<Vec<(String, String)>> {
    let mut sheets = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        if path.ends_with(".css") && !path.contains("/.") {
            sheets.push((path.clone(), read_text(path)?));
        }
    }
    sheets.sort();
    Ok(sheets)
}
