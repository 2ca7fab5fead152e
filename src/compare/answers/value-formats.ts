import { folded, type Token } from "../tokens.ts";
import type { Pair } from "./exchanges.ts";
import { recentTurns } from "./quoted-input.ts";
import type { PrintedValue } from "./statements.ts";

/**
 * Whether a text made from typed text, such as a cipher, has other spaces or punctuation than the
 * reference's. They are part of such a value.
 */
export function isRespelled(pair: Pair, pairs: Pair[]): boolean {
  const { fact, field, expected, shown } = pair;
  if (pair !== pairs[0] || !shown) return false;
  const { line, inputs, golden } = fact.source;
  // A sentence whose words were only moved keeps the punctuation that it was typed with.
  const punctuation = field.isList && /[?!]$/.exec(line.text)?.[0];
  const keepsPunctuation = punctuation && golden.turns[line.turn]?.input?.endsWith(punctuation);
  if (!field.isText && !keepsPunctuation) return false;
  const typed = recentTurns(golden.turns, line.turn)
    .map(({ input }) => input ?? "")
    .join("\n");
  const last = pairs.findLast((other) => other.fact === fact)?.expected ?? expected;
  const end = last.start + last.raw.length;
  const closing = /^[^\s\p{L}\d]*/u.exec(line.text.slice(end))?.[0] ?? "";
  // The closing sign ends the reference's sentence, unless it was typed or follows an initial.
  const isOwnSign = typed.trimEnd().includes(closing) || last.raw.length === 1;
  // The fixed end of an address, such as "@school.edu", is a part of it.
  const tail = /^[@._]\S*[\p{L}\d]/u.exec(line.text.slice(end))?.[0];
  const text = line.text.slice(expected.start, end) + (tail ?? (isOwnSign ? closing : ""));
  const isPhrase = inputs.words.size > 1 || /[^\p{L}\d]/u.test(text);
  return isPhrase && !folded(shown.statement.line.text).includes(folded(text));
}

/** Whether a value lacks the number of decimal places that the spec demands. */
export function hasOtherDecimals(
  { field: { answer }, expected }: Pair,
  { token }: PrintedValue,
): boolean {
  const { decimals } = answer.rule;
  return (
    decimals !== undefined &&
    expected.kind === "number" &&
    (expected.decimals === decimals || answer.fields.length === 1) &&
    token.decimals !== decimals
  );
}

/** A number that never changes, such as 0.00 for a tiny result, shows none of its digits. */
export const isRoundedAway = ({ field, expected }: Pair, { slot, token }: PrintedValue): boolean =>
  slot.origin === "constant" && !field.isFixed && token.text === "0" && expected.text !== "0";

const followsColon = (text: string, { start }: Token): boolean =>
  /^\d:$/.test(text.slice(Math.max(start - 2, 0), start));

/** Whether a time lacks the leading zero of its minutes, as "1:5" does. */
export const isUnpadded = ({ fact, expected }: Pair, { statement, token }: PrintedValue): boolean =>
  /^0\d$/.test(expected.raw) &&
  token.raw.length === 1 &&
  followsColon(fact.source.line.text, expected) &&
  followsColon(statement.line.text, token);
