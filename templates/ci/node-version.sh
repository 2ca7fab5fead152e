#!/usr/bin/env bash
# Tells the Action whether the runner's own Node is recent enough, so that the job can keep it.
set -euo pipefail

suitable=false
if [[ $(node --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] &&
  ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= 20020)); then
  suitable=true
fi
echo "suitable=$suitable" >>"$GITHUB_OUTPUT"
