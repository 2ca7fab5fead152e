import { groupBy } from "../../../support/collections.ts";
import type { Token } from "../../tokens.ts";
import { type ReferenceLine, skeletonOf } from "./reference-lines.ts";

const asComma = (token: Token): Token => ({ ...token, kind: "sign", text: "," });

/** Reads a row such as "[ 1 ][ 4 ][ 7 ]", or a dictionary such as "{'a': 2, 'b': 1}", as a list. */
function joinCells(line: ReferenceLine): void {
  const { tokens, values } = line;
  const start = line.line.text.search(/\{[^:{}]+:.*\}$/);
  const inside = start < 0 ? [] : tokens.filter((token) => token.start >= start);
  if (inside.length > 0 && inside.every((token) => token.kind === "sign" || values.has(token))) {
    line.mixes = true;
    line.isDictionary = true;
    line.tokens = tokens.map((token) =>
      token.start < start || values.has(token) ? token : asComma(token),
    );
  }
  const isBoxed = tokens.every((token, at) =>
    at % 3 === 1 ? values.has(token) : token.text === (at % 3 === 0 ? "[" : "]"),
  );
  if (isBoxed) line.tokens = tokens.map((token) => (values.has(token) ? token : asComma(token)));
}

/**
 * Reads the "and" of "1, 2 and 4", or each sign of "1 < 2 < 4", as a comma, if such lines vary in
 * length.
 */
function joinItems(lines: ReferenceLine[]): void {
  const joinsAt = ({ tokens, values }: ReferenceLine, at: number) =>
    /^(?:and|e|<|>)$/.test(tokens[at]?.raw ?? "") &&
    [at - 1, at + 1].every((near) => tokens[near] && values.has(tokens[near]));
  const joined = lines.map((line) => ({
    line,
    tokens: line.tokens.map((token, at): Token => (joinsAt(line, at) ? asComma(token) : token)),
  }));
  const hasJoin = ({ line }: (typeof joined)[number]) =>
    line.tokens.some((_, at) => joinsAt(line, at));
  if (!joined.some(hasJoin)) return;
  const kinds = groupBy(joined, ({ line, tokens }) =>
    skeletonOf(tokens, (token) => line.values.has(token)),
  );
  for (const kind of kinds.values()) {
    const lengths = new Set(kind.map(({ line }) => line.values.size));
    if (lengths.size > 1 && kind.some(hasJoin))
      for (const { line, tokens } of kind) line.tokens = tokens;
  }
}

/** Turns into commas the signs and words that only join the items of a list. */
export function joinLists(lines: ReferenceLine[]): void {
  lines.forEach(joinCells);
  joinItems(lines);
}
