import { type GridRow, readRow } from "./grid-line.ts";

const STROKE = /^[-=_+—–]+$/;
const ORNAMENT = /^[*#~.]$/;

function looksLikeRule({ tokens, packed }: GridRow): boolean {
  const first = tokens[0]?.text ?? "";
  if (packed && ORNAMENT.test(first)) return tokens.every(({ text }) => text === first);
  return tokens.every(({ text }) => STROKE.test(text));
}

/** Drops horizontal rules. A line of dashes is kept if nearby rows also have dashes as cells. */
function withoutRules(block: GridRow[]): GridRow[] {
  const rules = new Set(block.filter(looksLikeRule));
  if (rules.size === 0) return block;
  const form = (row: GridRow) => `${row.packed} ${row.tokens.length} `;
  const look = (row?: GridRow) => row && form(row) + row.tokens[0]?.text;
  const cells = new Set<string | undefined>();
  block.forEach((row, index) => {
    if (!rules.has(row)) {
      for (const text of new Set(row.tokens.map((token) => token.text)))
        cells.add(form(row) + text);
    } else if (look(block[index + 1]) === look(row) && look(block[index + 2]) === look(row)) {
      cells.add(look(row));
    }
  });
  return block.filter((row) => !rules.has(row) || cells.has(look(row)));
}

/** Splits the output into blocks of rows between lines of prose, without blank lines and rules. */
export function readBlocks(lines: readonly string[]): GridRow[][] {
  const blocks: GridRow[][] = [];
  let block: GridRow[] = [];
  lines.forEach((text, line) => {
    const row = readRow(text, line);
    if ((!row || (row.prompt && row.prompt !== block.at(-1)?.prompt)) && block.length > 0) {
      blocks.push(block);
      block = [];
    }
    if (row?.tokens.length) block.push(row);
  });
  return [...blocks, block].map(withoutRules);
}
