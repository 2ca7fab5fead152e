#!/usr/bin/env bash
# Prints the report in the job's log, and leaves the same results in gabarito.xml.
set -uo pipefail
check=$(dirname "$0")/check.sh

rm -f gabarito.xml
bash "$check"
status=$?
# This second check is answered from the cache. Its warnings were already printed by the first.
xml=$(bash "$check" --format junit 2>/dev/null)
if [[ -n $xml ]]; then printf '%s\n' "$xml" >gabarito.xml; fi
exit "$status"
