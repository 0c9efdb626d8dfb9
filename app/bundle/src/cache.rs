//! Remembers slow work, so that a build repeats only what has changed.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

pub struct Cache(pub PathBuf);

impl Cache {
    /// What `work` makes of `input`. `method` names all else on which that depends.
    pub fn get(
        &self,
        method: &str,
        input: &[u8],
        work: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let key = Sha256::new_with_prefix(method).chain_update(input);
        let path = self.0.join(format!("{:x}", key.finalize()));
        if let Ok(known) = fs::read(&path) {
            return Ok(known);
        }
        let output = work()?;
        // Whole or not at all: a build may be interrupted, or run beside another.
        fs::create_dir_all(&self.0)?;
        let mut file = NamedTempFile::new_in(&self.0)?;
        file.write_all(&output)?;
        file.persist(path)?;
        Ok(output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_done_again_only_for_another_input_or_method() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache(folder.path().into());
        let get = |method, input, output| cache.get(method, &[input], || Ok(vec![output])).unwrap();
        assert_eq!(get("a", 0, 1), [1]);
        assert_eq!(get("a", 0, 2), [1]);
        assert_eq!(get("b", 0, 3), [3]);
        assert_eq!(get("a", 1, 4), [4]);
    }
}
