# The tools that build the app. Each is taken from the cache or from PATH, or else installed into the cache.
# shellcheck shell=bash

# relay/build/trunk.rs looks in the same folders.
cache=${MANCALA_TOOL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mancala}
binaryen=121

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p; }

is_version() { [[ $(version_of "$1") == "$2" ]]; }

use_cached() { PATH=$cache/$1/bin:$PATH; }

# from_conda FOLDER PACKAGE
from_conda() {
  have micromamba || return 1
  say "Installing $2 from conda-forge into $cache"
  micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "$2" >&2 && hash -r
}

# from_cargo FOLDER CRATE [cargo install flags]
from_cargo() {
  say "Compiling $2 into $cache. This takes some minutes, once."
  # Light optimisation: compiling these tools takes far longer than running them.
  CARGO_TARGET_DIR=$cache/compiling CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 cargo install --force --root "$cache/$1" "${@:2}" || return 1
  rm -rf "$cache/compiling"
  hash -r
}

need_rust() {
  have cargo || fail "Rust is not installed. Get it from https://rustup.rs"
  local target=wasm32-unknown-unknown
  [[ -d $(rustc --print target-libdir --target $target) ]] && return
  say "Installing Rust's $target target"
  rustup target add $target || fail "Install Rust's $target target, in the way that Rust itself was installed."
}

need_trunk() {
  # Trunk refuses the usual NO_COLOR=1.
  [[ -z ${NO_COLOR+set} ]] || export NO_COLOR=true
  export TRUNK_SKIP_VERSION_CHECK=true
  local version
  version=$(sed -n 's/^trunk-version = "=\(.*\)"/\1/p' Trunk.toml)
  use_cached "trunk-$version"
  is_version trunk "$version" ||
    from_conda "trunk-$version" "trunk=$version" ||
    from_cargo "trunk-$version" "trunk@$version" --locked ||
    from_cargo "trunk-$version" "trunk@$version" ||
    fail "Trunk $version could not be installed. Put it on PATH and try again."
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  use_cached "wasm-bindgen-$version"
  is_version wasm-bindgen "$version" ||
    from_cargo "wasm-bindgen-$version" "wasm-bindgen-cli@$version" --bin wasm-bindgen --no-default-features ||
    fail "wasm-bindgen $version could not be installed. Put it on PATH and try again."
}

wasm_opt_from_npm() {
  have npm || return 1
  say "Installing binaryen $binaryen from npm into $cache"
  npm install --global --prefix "$cache/wasm-opt-$binaryen" "binaryen@$binaryen" >&2 && hash -r
}

want_wasm_opt() {
  use_cached "wasm-opt-$binaryen"
  local version
  version=$(version_of wasm-opt) || version=0
  ((${version%%.*} >= binaryen)) ||
    from_conda "wasm-opt-$binaryen" "binaryen=$binaryen" ||
    wasm_opt_from_npm ||
    say "wasm-opt could not be installed, through micromamba or npm. The app will work, but is larger."
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  want_wasm_opt
}

# Flags that keep the builder's folders out of panic messages. No file of cargo's or Trunk's can set them.
remap_paths() {
  local mapping flags=()
  for mapping in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+=("$mapping=crates"); done
  for mapping in "${flags[@]}" "$(rustc --print sysroot)=rust"; do
    # Cargo splits the flags at spaces.
    [[ $mapping == *[[:space:]]* ]] || printf -- '--remap-path-prefix=%s ' "$mapping"
  done
}

build_app() (
  say "Building the app"
  # Either would replace the flags of .cargo/config.toml.
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
  # So that the folders to be remapped exist.
  cargo fetch
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$(remap_paths) trunk build --release
)

build_relay() {
  say "Building the relay"
  # Trunk writes dist/ afresh each time. Cargo watches a copy, so that it links again only after a change.
  local copy=target/embedded-app
  diff -r dist $copy >/dev/null 2>&1 || { rm -rf $copy && cp -R dist $copy; }
  MANCALA_EMBED_DIR=$copy MANCALA_WITHOUT_APP='' cargo build --release --package mancala-relay
}
