//! Puts functions that look alike next to each other, where Brotli packs them best.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike if they share runs of this many bytes.
const RUN: usize = 4;
/// How much a function counts beside the one that was placed after it.
const FADING: f64 = 0.5;

pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let moved = order.iter().map(|&old| imported + old as u32);
    let indices = moved.zip(imported..).collect();
    let mut module = Module::new();
    Reordering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each next function is the one most like the last few. A rare run counts for more.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let (mut runs, mut holders) = (Vec::new(), HashMap::<_, Vec<_>>::new());
    for (function, body) in bodies.iter().enumerate() {
        let mut own: Vec<_> = body.windows(RUN).collect();
        own.sort_unstable();
        own.dedup();
        for &run in &own {
            holders.entry(run).or_default().push(function);
        }
        runs.push(own);
    }
    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let mut likeness = vec![0_f64; bodies.len()];
    while let Some(next) =
        (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]]))
    {
        let placed = left.swap_remove(next);
        order.push(placed);
        likeness.iter_mut().for_each(|score| *score *= FADING);
        for holders in runs[placed].iter().map(|run| &holders[run]) {
            let rarity = f64::from((bodies.len() / holders.len()).ilog2());
            for &other in holders {
                likeness[other] += rarity / (runs[placed].len() + runs[other].len()) as f64;
            }
        }
    }
    order
}

struct Reordering {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// From each old index to the new one. Imports keep theirs.
    indices: HashMap<u32, u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(*self.indices.get(&old).unwrap_or(&old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, ExportSection, Function, TypeSection};

    use super::*;

    #[test]
    fn like_follows_like() {
        let order = chain(&[b"sow a pit", b"the relay", b"sow a row", b"the relax"]);
        assert_eq!(order, [3, 1, 2, 0]);
    }

    /// Of two functions, the exported one calls the other.
    fn module(caller: u32) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        let (mut exports, mut code) = (ExportSection::new(), CodeSection::new());
        types.ty().function([], []);
        exports.export("start", ExportKind::Func, caller);
        for index in 0..2 {
            let mut body = Function::new([]);
            if index == caller {
                body.instructions().call(1 - caller);
            }
            body.instructions().end();
            functions.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&functions);
        module.section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn calls_and_exports_follow_their_functions() {
        assert_eq!(by_likeness(&module(0)).unwrap(), module(1));
    }
}
