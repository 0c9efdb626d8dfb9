//! The files of a build: their names, their hashes, and writing them out.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use regex_lite::Regex;
use sha2::{Digest, Sha256};

use crate::public_url::PublicUrl;

const HASHED: &str = "assets";
const HASH_LENGTH: usize = 12;

struct File {
    path: String,
    content: Vec<u8>,
}

pub struct Dist {
    url: PublicUrl,
    label: String,
    /// By the name that each has before it is hashed.
    files: BTreeMap<String, File>,
}

impl Dist {
    pub fn new(url: &PublicUrl, label: &str) -> Self {
        Self {
            url: url.clone(),
            label: label.to_owned(),
            files: BTreeMap::new(),
        }
    }

    /// Adds a file whose address must stay the same from build to build.
    pub fn add(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        let (path, content) = (name.to_owned(), content.into());
        self.files.insert(name.to_owned(), File { path, content });
    }

    pub fn add_hashed(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        let content = content.into();
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let path = format!("{HASHED}/{stem}-{}{extension}", self.hash([&content[..]]));
        self.files.insert(name.to_owned(), File { path, content });
    }

    pub fn url(&self, name: &str) -> Result<String> {
        Ok(format!("{}{}", self.url.base, self.file(name)?.path))
    }

    pub fn integrity(&self, name: &str) -> Result<String> {
        let hash = Sha256::digest(&self.file(name)?.content);
        Ok(format!("sha256-{}", BASE64_STANDARD.encode(hash)))
    }

    /// A hash of the files so far, and of the sources of those that will state it.
    pub fn version(&self, sources: &[&str]) -> String {
        let files = self.files.values().map(|file| &file.content[..]);
        let texts = sources.iter().copied().chain([self.url.origin.as_str()]);
        self.hash(files.chain(texts.map(str::as_bytes)))
    }

    /// Fills in `{{base}}`, `{{origin}}`, and the address of each `{{file}}`.
    pub fn fill(&self, template: &str) -> Result<String> {
        let mut text = template.to_owned();
        for blank in Regex::new(r"\{\{([\w.-]+)\}\}")?.captures_iter(template) {
            let value = match &blank[1] {
                "base" => self.url.base.clone(),
                "origin" => self.url.origin.clone(),
                name => self.url(name)?,
            };
            text = text.replace(&blank[0], &value);
        }
        Ok(text)
    }

    /// Leaves unchanged files alone, so that the relay is not built again for nothing.
    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder.join(HASHED))?;
        for File { path, content } in self.files.values() {
            let plain = folder.join(path);
            if fs::read(&plain).is_ok_and(|known| &known == content) {
                continue;
            }
            if !path.ends_with(".png") && !path.ends_with(".jpg") {
                fs::write(plain.with_added_extension("br"), brotli(content)?)?;
                fs::write(plain.with_added_extension("gz"), gzip(content)?)?;
            }
            // Last, so that an interrupted build is not taken for a finished one.
            fs::write(plain, content)?;
        }
        self.remove_older_builds(&folder.join(HASHED))
    }

    fn remove_older_builds(&self, assets: &Path) -> Result<()> {
        let hashed = Regex::new(&format!(r"^.+-[0-9a-f]{{{HASH_LENGTH}}}\b"))?;
        for name in crate::files_in(assets)? {
            let path = format!("{HASHED}/{name}");
            let current = self.files.values().any(|file| path.starts_with(&file.path));
            if hashed.is_match(&name) && !current {
                fs::remove_file(assets.join(name))?;
            }
        }
        Ok(())
    }

    fn file(&self, name: &str) -> Result<&File> {
        let file = self.files.get(name);
        file.with_context(|| format!("the build has no file named {name}"))
    }

    fn hash<'a>(&self, parts: impl IntoIterator<Item = &'a [u8]>) -> String {
        let start = Sha256::new_with_prefix(&self.label);
        let hash = parts.into_iter().fold(start, Digest::chain_update);
        format!("{:.HASH_LENGTH$x}", hash.finalize())
    }
}

fn brotli(content: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    let best = brotli::enc::BrotliEncoderParams::default();
    brotli::BrotliCompress(&mut &content[..], &mut packed, &best)?;
    Ok(packed)
}

fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(content)?;
    Ok(packer.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_style(label: &str, style: &str) -> Dist {
        let mut dist = Dist::new(&PublicUrl::parse("/sub").unwrap(), label);
        dist.add_hashed("style.css", style);
        dist
    }

    #[test]
    fn blanks_are_filled_with_hashed_addresses() {
        let dist = with_style("", "abc");
        assert_eq!(
            dist.fill("{{base}} {{style.css}}").unwrap(),
            "/sub/ /sub/assets/style-ba7816bf8f01.css"
        );
        let error = dist.fill("{{typo.css}}").unwrap_err();
        assert!(error.to_string().contains("typo.css"));
    }

    #[test]
    fn any_change_makes_a_new_version() {
        let version = with_style("", "a").version(&["page"]);
        assert_eq!(version, with_style("", "a").version(&["page"]));
        assert_ne!(version, with_style("", "b").version(&["page"]));
        assert_ne!(version, with_style("", "a").version(&["other page"]));
        assert_ne!(version, with_style("label", "a").version(&["page"]));
    }

    #[test]
    fn a_build_replaces_the_one_before_it_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let assets = folder.path().join(HASHED);
        with_style("", "old").write(folder.path()).unwrap();
        fs::write(assets.join("notes.txt"), "mine").unwrap();
        with_style("", "abc").write(folder.path()).unwrap();
        assert_eq!(
            crate::files_in(assets).unwrap(),
            [
                "notes.txt",
                "style-ba7816bf8f01.css",
                "style-ba7816bf8f01.css.br",
                "style-ba7816bf8f01.css.gz"
            ]
        );
    }
}
