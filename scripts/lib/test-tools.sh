# The tools that only tests need. Source tools.sh first.
# shellcheck shell=bash

# Never prompts where nobody can answer.
as_root() {
  if ((EUID == 0)); then
    "$@"
  elif [[ -t 0 ]]; then
    sudo "$@"
  else
    sudo -n "$@"
  fi
}

from_apt() {
  have apt-get || return 1
  say "Installing $* with apt-get"
  [[ -n ${apt_updated:-} ]] || as_root apt-get update -qq || return 1
  apt_updated=yes
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# For a package that has the same name everywhere.
from_system() {
  if have apt-get; then
    from_apt "$1"
    return
  fi
  say "Installing $1 with the system's package manager"
  if have dnf; then
    as_root dnf install --assumeyes "$1"
  elif have pacman; then
    as_root pacman --sync --needed --noconfirm "$1"
  else
    have brew && brew install "$1"
  fi
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy
}

need_shellcheck() {
  use_cached shellcheck
  have shellcheck || from_system shellcheck || from_conda shellcheck shellcheck ||
    fail "shellcheck could not be installed. Put it on PATH and try again."
}

need_npm_packages() {
  have npm || fail "The tests need Node 20 or later. Get it from https://nodejs.org"
  PATH=$PWD/e2e/node_modules/.bin:$PATH
  local installed=e2e/node_modules/.installed-lock
  cmp -s e2e/package-lock.json $installed && return
  say "Installing npm packages into e2e/node_modules"
  npm ci --prefix e2e
  cp e2e/package-lock.json $installed
}

need_valkey() {
  use_cached valkey
  have valkey-server || have redis-server || from_conda valkey valkey-server ||
    from_system valkey || from_system redis-server ||
    fail "Neither valkey-server nor redis-server could be installed. Put one on PATH and try again."
}

need_nginx() {
  use_cached nginx
  PATH=$PATH:/usr/sbin
  # A system package may also start a server, so it comes second.
  have nginx || from_conda nginx nginx || from_system nginx ||
    fail "nginx could not be installed. Put it on PATH and try again."
}

has_chromium() { node e2e/tools/has-chromium.js; }

need_chromium() {
  need_npm_packages
  has_chromium && return
  [[ -z ${MANCALA_CHROMIUM:-} ]] || fail "MANCALA_CHROMIUM names $MANCALA_CHROMIUM, which does not exist."
  from_apt chromium fonts-dejavu-core && has_chromium && return
  say "Installing Playwright's own Chromium"
  playwright install chromium || fail "Chromium could not be installed. Put it on PATH, or name it in MANCALA_CHROMIUM."
}

want_firefox() {
  use_cached geckodriver
  { have firefox || have firefox-esr || from_apt firefox-esr; } &&
    { have geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver geckodriver; } && return
  say "Firefox or geckodriver is missing: the Firefox tests will be skipped."
}

want_webkit() {
  have WebKitWebDriver && have xvfb-run && return
  from_apt webkit2gtk-driver xvfb xauth ||
    say "WebKitWebDriver or xvfb is missing: the WebKit tests will be skipped."
}
