import type { Pair } from "./exchanges.ts";
import { shownFields } from "./key/answer.ts";
import { withinTypedLine } from "./quoted-input.ts";

const isLetter = ({ expected }: Pair): boolean => /^\p{L}$/u.test(expected.text);

/** Whether a value was typed, as it is or as a part of a word. */
const wasTyped = (pair: Pair): boolean =>
  pair.field.source !== "computed" ||
  (isLetter(pair) &&
    pair.fact.source.inputs.firstWords.some((word) => word.includes(pair.expected.text)));

/** The rate 0.1 may be shown again as 10%. */
const isTypedRate = ({ fact: { source }, expected }: Pair): boolean =>
  source.line.text[expected.start + expected.raw.length] === "%" &&
  source.inputs.has({ ...expected, text: String(Number(expected.text) / 100) });

/** Whether a typed value may be what its line is there to give, as in "the largest is 8". */
function mayBeResult(pair: Pair): boolean {
  const { field, fact, expected } = pair;
  const { line, golden, inputs } = fact.source;
  if (expected.kind === "word" && withinTypedLine(line, golden.turns)(expected)) return false;
  if (field.isList) return true;
  const [first, second] = shownFields(field.answer);
  // Of several values the first is the result, if it was chosen among the inputs.
  if (second) return field === first && field.source === "typed";
  // "Accepted: 7" and "You chose M" only confirm an input.
  const confirms = field.source === "echo" && field.answer.rivals.length > 0;
  return !confirms && !(isLetter(pair) && inputs.has(expected));
}

/**
 * Whether a value of the reference only shows again what was typed. A handout seldom asks for that.
 */
export const onlyRepeatsInput = (pair: Pair): boolean =>
  (wasTyped(pair) && !mayBeResult(pair)) || (!pair.field.isList && isTypedRate(pair));
