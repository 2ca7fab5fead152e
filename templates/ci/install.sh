#!/usr/bin/env bash
# Builds the checkout of gabarito that this script lies in, and tries to get it a sandbox.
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
