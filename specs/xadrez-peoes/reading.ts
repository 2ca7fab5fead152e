import { type Answer, type Grid, readGrids, words } from "gabarito/kit";

/** A board, or one of the handout's messages. */
export interface OutputItem extends Answer {
  kind: "board" | "invalid" | "computer" | "pass" | "end";
  grid?: Grid;
  move?: number[];
}

const MESSAGES = [
  ["invalid", "jogada invalida", /\binvalid[ao]\b/],
  ["pass", "brancas passam", /\bbrancas\b.*\bpassa/],
  ["pass", "pretas passam", /\bpretas\b.*\bpassa/],
  ["end", "brancas vencem", /\bbrancas (vence|ganha)|\bvitoria das brancas\b/],
  ["end", "pretas vencem", /\bpretas (vence|ganha)|\bvitoria das pretas\b/],
  ["end", "empate", /\bempat/],
] as const;

function messageIn(text: string, line: number): OutputItem[] {
  if (!/[aeiou]/i.test(text)) return [];
  const said = words(text);
  const move = (said.match(/-?\d+/g) ?? []).map(Number);
  if (/\bcomputador\b/.test(said) && move.length === 4) {
    const meaning = `computador ${move.join(" ")}`;
    return [{ kind: "computer", line, meaning, move, reworded: said !== meaning }];
  }
  const [kind, meaning] = MESSAGES.find(([, , pattern]) => pattern.test(said)) ?? [];
  return kind && meaning ? [{ kind, line, meaning, reworded: said !== meaning }] : [];
}

export const messagesIn = (lines: readonly string[]): OutputItem[] => lines.flatMap(messageIn);

export function itemsIn(lines: readonly string[]): OutputItem[] {
  const boards = readGrids(lines)
    .filter(({ cells }) => cells.length >= 4 && (cells[0]?.length ?? 0) >= 4)
    .map(
      (grid): OutputItem => ({
        kind: "board",
        line: grid.lines[0] ?? 0,
        meaning: grid.cells.map((row) => row.join("")).join("/"),
        grid,
      }),
    );
  return [...boards, ...messagesIn(lines)].sort((a, b) => a.line - b.line);
}
