//! Puts into one part a copy of each chunk that it shares with others. `fetch-part.js` takes them out.
//!
//! A first online game needs many small chunks, which compress far better together.

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, Section};
use wasmparser::{Parser, Payload};

use crate::files::Files;

/// `fetch-part.js` names it too.
pub const PART: &str = "rooms";

/// `needs` names the part's files, without their `.wasm`. Each chunk becomes a custom section.
pub fn pack(staged: &mut Files, needs: &[String]) -> Result<()> {
    let part = format!("split_{PART}.wasm");
    let mut sections = Vec::new();
    for name in needs.iter().map(|stem| format!("{stem}.wasm")) {
        if name != part {
            let data = staged.get(&name).with_context(|| format!("no {name}"))?;
            let (name, data) = (name.into(), data.into());
            CustomSection { name, data }.append_to(&mut sections);
        }
    }
    let part = staged
        .get_mut(&part)
        .with_context(|| format!("no {part}"))?;
    part.extend(sections);
    Ok(())
}

/// The names of the chunks that the part holds a copy of.
pub fn packed(built: &Files) -> Vec<String> {
    let part = built.get(&format!("split_{PART}.wasm"));
    let payloads = part.into_iter().flat_map(|it| Parser::new(0).parse_all(it));
    let names = payloads.filter_map(|payload| match payload {
        Ok(Payload::CustomSection(section)) => Some(section.name().to_owned()),
        _ => None,
    });
    names.collect()
}

#[cfg(test)]
mod tests {
    use wasm_encoder::Module;

    use super::*;

    #[test]
    fn the_part_holds_its_own_chunks_and_they_stay_for_the_others() {
        let mut staged = Files::from([
            ("split_rooms.wasm".into(), Module::new().finish()),
            ("chunk_1.wasm".into(), vec![1]),
            ("chunk_2.wasm".into(), vec![2]),
        ]);
        pack(&mut staged, &["chunk_2".into(), "split_rooms".into()]).unwrap();
        let payloads = Parser::new(0).parse_all(&staged["split_rooms.wasm"]);
        let sections = payloads.filter_map(|payload| match payload.unwrap() {
            Payload::CustomSection(section) => Some((section.name(), section.data())),
            _ => None,
        });
        assert_eq!(sections.collect::<Vec<_>>(), [("chunk_2.wasm", &[2][..])]);
        assert_eq!(staged.len(), 3);
        assert_eq!(packed(&staged), ["chunk_2.wasm"]);
    }
}
