#!/usr/bin/env bash
# Builds the checkout of gabarito that holds this script, and tries to install a sandbox for it.
set -euo pipefail
cd "$(dirname "$0")/../.."

apt_get() {
  if ((EUID == 0)); then apt-get "$@"; else sudo -n apt-get "$@"; fi
}

if ! bwrap --version &>/dev/null && command -v apt-get >/dev/null; then
  { apt_get update -qq && apt_get install -y -qq --no-install-recommends bubblewrap; } >&2 ||
    echo "bubblewrap could not be installed, so a weaker protection will be used." >&2
fi
node scripts/prepare.mjs
