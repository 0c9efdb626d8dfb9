//! Takes out what a player's copy has no use for, and stable Rust has no setting to leave out: a
//! panic becomes a bare trap, with no message and no place in the source.
//!
//! Code is overwritten where it stands, and loses its relocations. The splitter then keeps only the
//! functions and data that are still reached, and wasm-opt removes the padding.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{
    DataKind, ExternalKind, FunctionBody, KnownCustom, Operator, Parser, Payload, RelocationEntry,
    RelocationType, TypeRef,
};

use crate::names::UNUSED_EXPORTS;

const UNREACHABLE: u8 = 0x00;
const NOP: u8 = 0x01;
/// Aligned and not null, and as wide as an address that the linker has filled in.
const NOWHERE: [u8; 5] = [0x84, 0x80, 0x80, 0x80, 0];

/// `wasm` is as the linker left it, with its relocations.
pub fn trim(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut trimmed, mut is_dead) = (wasm.to_vec(), vec![false; wasm.len()]);
    for range in dead_code(wasm)? {
        trimmed[range.clone()].fill(NOP);
        trimmed[range.start] = UNREACHABLE;
        is_dead[range].fill(true);
    }

    let (memory, mut code_start) = (memory(wasm)?, 0);
    let (mut sections, mut relocations) = (Vec::new(), None);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CustomSection(section) if section.name() == "reloc.CODE" => {
                let KnownCustom::Reloc(reader) = section.as_known() else {
                    anyhow::bail!("the relocations cannot be read");
                };
                let mut kept = Vec::new();
                for entry in reader.entries() {
                    let entry = entry?;
                    let at = code_start + entry.offset as usize;
                    if is_dead[at] {
                        continue;
                    } else if is_source_location(&memory, &entry, padded(&wasm[at..])) {
                        trimmed[at..at + NOWHERE.len()].copy_from_slice(&NOWHERE);
                    } else {
                        kept.push(entry);
                    }
                }
                relocations = Some(encode(reader.section_index(), &kept));
            }
            other => {
                if let Payload::CodeSectionStart { range, .. } = &other {
                    code_start = range.start as usize;
                }
                sections.extend(other.as_section());
            }
        }
    }

    let mut module = Module::new();
    for (id, range) in sections {
        let data = &trimmed[range.start as usize..range.end as usize];
        module.section(&RawSection { id, data });
    }
    module.section(&CustomSection {
        name: "reloc.CODE".into(),
        data: relocations.context("there are no relocations")?.into(),
    });
    Ok(module.finish())
}

/// The paths to panics, and the whole of each export that nothing calls.
fn dead_code(wasm: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut imported, mut defined) = (0, 0);
    let (mut unused, mut dead) = (HashSet::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    // wasm-bindgen reads the functions that describe them.
                    if export.kind == ExternalKind::Func
                        && export.name.contains(UNUSED_EXPORTS)
                        && !export.name.starts_with("__wbindgen_describe")
                    {
                        unused.insert(export.index);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                if unused.contains(&(imported + defined)) {
                    let start = body.get_operators_reader()?.original_position();
                    dead.push(start as usize..body.range().end as usize - 1);
                } else {
                    dead.extend(paths_to_panics(&body, imported)?);
                }
                defined += 1;
            }
            _ => {}
        }
    }
    Ok(dead)
}

/// Each stretch with no branches that ends in a trap, unless it has something to tell JavaScript.
fn paths_to_panics(body: &FunctionBody, imported: u32) -> Result<Vec<Range<usize>>> {
    let (mut code, mut paths) = (body.get_operators_reader()?, Vec::new());
    let mut start = code.original_position() as usize;
    while !code.eof() {
        let operator = code.read()?;
        let next = code.original_position() as usize;
        match operator {
            Operator::Unreachable => paths.push(start..next),
            Operator::Call { function_index } if function_index < imported => {}
            Operator::Block { .. }
            | Operator::Loop { .. }
            | Operator::If { .. }
            | Operator::Else
            | Operator::End
            | Operator::Br { .. }
            | Operator::BrIf { .. }
            | Operator::BrTable { .. }
            | Operator::Return => {}
            _ => continue,
        }
        start = next;
    }
    Ok(paths)
}

/// What the program's memory holds as it starts.
fn memory(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut memory = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else {
            continue;
        };
        for segment in section {
            let segment = segment?;
            if let DataKind::Active { offset_expr, .. } = segment.kind
                && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            {
                let place = value as usize..value as usize + segment.data.len();
                memory.resize(memory.len().max(place.end), 0);
                memory[place].copy_from_slice(segment.data);
            }
        }
    }
    Ok(memory)
}

/// A `core::panic::Location` starts with the name of its file. Only panics read one.
fn is_source_location(memory: &[u8], entry: &RelocationEntry, address: usize) -> bool {
    // The end of an array is the address of whatever follows it.
    if entry.ty != RelocationType::MemoryAddrSleb || entry.addend != 0 {
        return false;
    }
    let word = |at: usize| Some(u32::from_le_bytes(*memory.get(at..)?.first_chunk()?) as usize);
    let file = || memory.get(word(address)?..)?.get(..word(address + 4)?);
    file().is_some_and(|name| name.ends_with(b".rs") && name.iter().all(|&byte| byte >= b' '))
}

/// The address at the start of `code`.
fn padded(code: &[u8]) -> usize {
    let digits = code.iter().take(NOWHERE.len()).rev();
    digits.fold(0, |value, digit| value << 7 | usize::from(digit & 0x7f))
}

fn encode(section: u32, entries: &[RelocationEntry]) -> Vec<u8> {
    let mut bytes = Vec::new();
    section.encode(&mut bytes);
    entries.len().encode(&mut bytes);
    for entry in entries {
        bytes.push(entry.ty as u8);
        entry.offset.encode(&mut bytes);
        entry.index.encode(&mut bytes);
        if entry.ty.addend_kind() != wasmparser::RelocAddendKind::None {
            entry.addend.encode(&mut bytes);
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use wasmparser::BinaryReader;

    use super::*;

    /// Function 0 is JavaScript's.
    fn paths(code: &[&[u8]]) -> Vec<Vec<u8>> {
        let body = [&[0][..], &code.concat(), END].concat();
        let found = paths_to_panics(&FunctionBody::new(BinaryReader::new(&body, 0)), 1).unwrap();
        found.into_iter().map(|path| body[path].into()).collect()
    }

    const BLOCK: &[u8] = &[0x02, 0x40];
    const BR_IF: &[u8] = &[0x0d, 0];
    const CONSTANT: &[u8] = &[0x41, 7];
    const CALL_JAVASCRIPT: &[u8] = &[0x10, 0];
    const CALL_RUST: &[u8] = &[0x10, 1];
    const END: &[u8] = &[0x0b];
    const TRAP: &[u8] = &[UNREACHABLE];

    #[test]
    fn a_check_stays_and_its_message_goes() {
        let panic = [CONSTANT, CALL_RUST, TRAP].concat();
        let code = [BLOCK, CONSTANT, BR_IF, &panic, END, CALL_RUST];
        assert_eq!(paths(&code), std::slice::from_ref(&panic));
    }

    #[test]
    fn a_call_to_javascript_stays() {
        assert_eq!(paths(&[CONSTANT, CALL_JAVASCRIPT, TRAP]), [TRAP]);
    }

    /// Whether the start of a symbol, plus `addend`, is a location if it points at `text`.
    fn is_location(text: &[u8; 4], addend: i64) -> bool {
        let entry = RelocationEntry {
            ty: RelocationType::MemoryAddrSleb,
            offset: 0,
            index: 0,
            addend,
        };
        is_source_location(&[&[8, 0, 0, 0, 4, 0, 0, 0][..], text].concat(), &entry, 0)
    }

    #[test]
    fn only_the_name_of_a_source_file_makes_a_location() {
        assert!(is_location(b"a.rs", 0));
        assert!(!is_location(b"cars", 0));
    }

    #[test]
    fn the_end_of_an_array_is_not_the_location_after_it() {
        assert!(!is_location(b"a.rs", 2));
    }
}
