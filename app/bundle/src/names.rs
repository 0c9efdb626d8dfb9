//! Shortens the names that a wasm module shares with its glue. Most end in a hash, which no
//! compressor can shrink, and wasm-bindgen has no setting to leave it out.

use std::collections::HashMap;

use anyhow::Result;
use regex_lite::{Captures, Regex};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Leptos brings classes for streams, which nothing here makes. An export would keep their code.
pub const UNUSED_EXPORTS: &str = "intounderlying";

pub fn shorten(glue: &str, wasm: &[u8]) -> Result<(String, Vec<u8>)> {
    let mut short = HashMap::new();
    let hashed = Regex::new(r"\b(__wbg|__wbindgen|wasm_bindgen|_ZN)\w*[0-9a-f]{16}\w*")?;
    let glue = hashed.replace_all(glue, |name: &Captures| {
        let next = format!("${}", short.len());
        short.entry(name[0].to_owned()).or_insert(next).clone()
    });
    let rename = |name: &str| short.get(name).cloned().unwrap_or_else(|| name.into());

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                let mut imports = ImportSection::new();
                for import in section.into_imports() {
                    let import = import?;
                    let kind = wasm_encoder::EntityType::try_from(import.ty)?;
                    imports.import(import.module, &rename(import.name), kind);
                }
                module.section(&imports);
            }
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                for export in section {
                    let export = export?;
                    if !export.name.contains(UNUSED_EXPORTS) {
                        exports.export(&rename(export.name), export.kind.into(), export.index);
                    }
                }
                module.section(&exports);
            }
            // The names of functions, for debuggers.
            Payload::CustomSection(section) if section.name() == "name" => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &wasm[range.start as usize..range.end as usize];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok((glue.into_owned(), module.finish()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: [&str; 3]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        for name in names {
            imports.import("glue", name, wasm_encoder::EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn both_files_get_the_same_names() {
        let (new, get) = ("__wbg_new_9f8e7d6c5b4a3921", "__wbg_get_0a1b2c3d4e5f6789");
        let glue = format!("{new}: f, {get}: g, __wbg_init: {new}");
        let (glue, wasm) = shorten(&glue, &importing([get, "__wbg_init", new])).unwrap();
        assert_eq!(glue, "$0: f, $1: g, __wbg_init: $0");
        assert_eq!(wasm, importing(["$1", "__wbg_init", "$0"]));
    }
}
