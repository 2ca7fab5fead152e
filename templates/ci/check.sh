#!/usr/bin/env bash
# Runs `gabarito check` with the settings in the environment, and any further flags given here.
set -euo pipefail

if [[ -z ${GABARITO_ASSIGNMENT:-} ]]; then
  echo "No assignment was named." >&2
  exit 2
fi
exec node "$(dirname "$0")/../../dist/cli.js" check "$@" \
  ${GABARITO_MIN_GRADE:+"--min-grade=$GABARITO_MIN_GRADE"} \
  ${GABARITO_LANG:+"--lang=$GABARITO_LANG"} \
  -- "$GABARITO_ASSIGNMENT" "${GABARITO_SUBMISSION:-.}"
