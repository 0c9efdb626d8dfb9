//! The files of a release: their hashed names, and writing them out compressed.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::cache::Cache;
use crate::files::{self, Files};

pub struct Dist {
    /// Mixed into every hash.
    pub label: String,
    /// By path.
    pub files: Files,
}

impl Dist {
    /// Returns the file's path.
    pub fn add_hashed(&mut self, name: &str, content: impl Into<Vec<u8>>) -> String {
        let content = content.into();
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let path = format!("assets/{stem}-{}{extension}", self.hash([&content]));
        self.files.insert(path.clone(), content);
        path
    }

    pub fn hash(&self, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
        let start = Sha256::new_with_prefix(&self.label);
        let hash = parts.into_iter().fold(start, Digest::chain_update);
        format!("{:.12x}", hash.finalize())
    }

    /// A file as the service worker knows it.
    pub fn listed(&self, path: &str) -> Value {
        let hash = BASE64_STANDARD.encode(Sha256::digest(&self.files[path]));
        json!({ "url": path, "integrity": format!("sha256-{hash}") })
    }

    pub fn write(&self, folder: &Path, cache: &Cache) -> Result<()> {
        for (path, content) in &self.files {
            let plain = folder.join(path);
            files::write(&plain, content)?;
            if !path.ends_with(".png") && !path.ends_with(".jpg") {
                let brotli = cache.get("brotli", content, || brotli(content))?;
                let gzip = cache.get("gzip", content, || gzip(content))?;
                files::write(&plain.with_added_extension("br"), brotli)?;
                files::write(&plain.with_added_extension("gz"), gzip)?;
            }
        }
        Ok(())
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

    #[test]
    fn any_change_gives_a_file_a_new_name() {
        let path = |label: &str, style| {
            let (label, files) = (label.into(), Files::new());
            Dist { label, files }.add_hashed("style.css", style)
        };
        assert_eq!(path("", "abc"), "assets/style-ba7816bf8f01.css");
        assert_ne!(path("", "abc"), path("", "abd"));
        assert_ne!(path("", "abc"), path("label", "abc"));
    }
}
