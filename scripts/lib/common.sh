# Sourced first by every script: moves to the root of the checkout.
# shellcheck shell=bash
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export CARGO_TARGET_DIR=$PWD/target

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# A relay serves its own app from its root, whatever has been set for a static host.
forget_static_host() { unset MANCALA_PUBLIC_URL MANCALA_RELAY_URL; }
