//! Sets `cfg(parts)` for a release build of the page. Trunk gives every profile the same features.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(parts)");
    let is = |name, value| var(name).is_ok_and(|found| found == value);
    if is("CARGO_FEATURE_PARTS", "1")
        && is("PROFILE", "release")
        && is("CARGO_CFG_TARGET_ARCH", "wasm32")
    {
        println!("cargo::rustc-cfg=parts");
        // The programs are trimmed and cut along their relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        // Data lies above the stack, and an address below 1 MiB is a byte shorter.
        println!("cargo::rustc-link-arg-bin=page=-zstack-size={}", 768 << 10);
    }
}
