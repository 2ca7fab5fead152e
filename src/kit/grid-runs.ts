import { type GridRow, readRow } from "./grid-line.ts";

const STROKE = /^[-=_+—–]+$/;
const ORNAMENT = /^[*#~.]$/;

function looksLikeRule({ tokens, packed }: GridRow): boolean {
  const first = tokens[0]?.text ?? "";
  if (packed && ORNAMENT.test(first)) return tokens.every(({ text }) => text === first);
  return tokens.every(({ text }) => STROKE.test(text));
}

/** Drops horizontal rules. A line of dashes is kept if nearby rows also have dashes as cells. */
function withoutRules(run: GridRow[]): GridRow[] {
  const rules = new Set(run.filter(looksLikeRule));
  if (rules.size === 0) return run;
  const form = (row: GridRow) => `${row.packed} ${row.tokens.length} `;
  const look = (row?: GridRow) => row && form(row) + row.tokens[0]?.text;
  const cells = new Set<string | undefined>();
  run.forEach((row, index) => {
    if (!rules.has(row)) {
      for (const text of new Set(row.tokens.map((token) => token.text)))
        cells.add(form(row) + text);
    } else if (look(run[index + 1]) === look(row) && look(run[index + 2]) === look(row)) {
      cells.add(look(row));
    }
  });
  return run.filter((row) => !rules.has(row) || cells.has(look(row)));
}

/** Splits the output into blocks of rows between lines of prose, without blank lines and rules. */
export function readRuns(lines: readonly string[]): GridRow[][] {
  const runs: GridRow[][] = [];
  let run: GridRow[] = [];
  lines.forEach((text, line) => {
    const row = readRow(text, line);
    if ((!row || (row.prompt && row.prompt !== run.at(-1)?.prompt)) && run.length > 0) {
      runs.push(run);
      run = [];
    }
    if (row?.tokens.length) run.push(row);
  });
  return [...runs, run].map(withoutRules);
}
