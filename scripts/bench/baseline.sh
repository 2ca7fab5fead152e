#!/bin/sh
# What an instructor would write by hand: no sandbox, no turns, one verdict a case.
# Usage: baseline.sh CLASS CASES WORK, with NAME.in and NAME.out pairs in CASES.
find "$1" -type f -print0 | xargs -0 -P2 -n1 sh -c '
  work=$(mktemp -d "$1/run.XXXXXX")
  case "$2" in
    *.c) gcc "$2" -o "$work/program" -lm; run="$work/program" ;;
    *.py) run="$PYTHON $2" ;;
    *.java) cp "$2" "$work/Caixa.java"; javac "$work/Caixa.java"; run="java -cp $work Caixa" ;;
  esac
  for input in "$0"/*.in; do
    timeout 2 $run < "$input" > "$work/output"
    diff -q "$work/output" "${input%.in}.out" > /dev/null && echo pass || echo fail
  done' "$2" "$3"
