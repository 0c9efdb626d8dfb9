//! Trims the JavaScript that wasm-bindgen writes, together with its wasm.

use std::collections::HashMap;

use anyhow::Result;
use regex_lite::{Captures, Regex};

const HASH_LENGTH: usize = 16;

/// Each import's name ends in a hash, which no compressor can shrink, in both files.
/// A serial number of the same length takes its place, so the wasm keeps its layout.
pub fn number_imports(glue: &str, wasm: &mut [u8]) -> Result<String> {
    let import = Regex::new(&format!(r"\b(__wbg_\w+_)([0-9a-f]{{{HASH_LENGTH}}})\b"))?;
    let mut numbers: HashMap<Vec<u8>, String> = HashMap::new();
    let glue = import.replace_all(glue, |name: &Captures| {
        let next = format!("{:0HASH_LENGTH$}", numbers.len());
        let number = numbers.entry(name[2].into()).or_insert(next);
        format!("{}{number}", &name[1])
    });
    for start in 1..=wasm.len().saturating_sub(HASH_LENGTH) {
        let hash = start..start + HASH_LENGTH;
        if wasm[start - 1] == b'_'
            && let Some(number) = numbers.get(&wasm[hash.clone()])
        {
            wasm[hash].copy_from_slice(number.as_bytes());
        }
    }
    Ok(glue.into_owned())
}

/// A module that starts the worker. A failure is thrown again, to reach the page's `onerror`.
pub fn worker_starter(glue_url: &str, wasm_url: &str) -> String {
    format!(
        "import start from{glue_url:?};\
         start({{module_or_path:{wasm_url:?}}}).catch(error=>setTimeout(()=>{{throw error}}))"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_files_get_the_same_names() {
        let glue = "__wbg_new_9f8e7d6c5b4a3921: f, __wbg_new_0a1b2c3d4e5f6789: g, __wbg_init";
        let mut wasm =
            *b"\x1a__wbg_new_0a1b2c3d4e5f6789\0_ffffffffffffffff__wbg_new_9f8e7d6c5b4a3921";
        assert_eq!(
            number_imports(glue, &mut wasm).unwrap(),
            "__wbg_new_0000000000000000: f, __wbg_new_0000000000000001: g, __wbg_init"
        );
        assert_eq!(
            &wasm,
            b"\x1a__wbg_new_0000000000000001\0_ffffffffffffffff__wbg_new_0000000000000000"
        );
    }
}
