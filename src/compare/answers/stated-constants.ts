import { words } from "../../kit/text.ts";
import { once } from "../../support/collections.ts";
import { shapeOf, statesValue } from "../presentation/forms.ts";
import { linesOf } from "../segments.ts";
import { isSameValue, type Token, tokensOf } from "../tokens.ts";
import type { Exchange } from "./exchanges.ts";

const labelOf = (text: string): string => shapeOf(words(text));
const numbersIn = (text: string): Token[] => tokensOf(text).filter(({ kind }) => kind === "number");

function haveSameNumbers(expected: string, actual: string): boolean {
  const given = numbersIn(actual);
  return numbersIn(expected).every((token) => given.some((one) => isSameValue(token, one)));
}

/** A line such as `Rate: 5` that the source always prints may be left out, but not contradicted. */
export function doubtStatedConstants({ parsed, isLast, mismatches }: Exchange): void {
  const { golden, run } = parsed.compared;
  const constants = golden.unconditional?.filter(statesValue) ?? [];
  if (!isLast || constants.length === 0) return;
  const [expected, actual] = [linesOf(golden.turns), linesOf(run.turns)];
  const known = once(() =>
    golden.turns.flatMap(({ input = "", output }) => numbersIn(`${input} ${output}`)),
  );
  const hasNewNumber = (text: string) =>
    numbersIn(text).some((token) => !known().some((one) => isSameValue(one, token)));
  for (const line of expected.filter(({ text }) => constants.includes(text))) {
    const label = labelOf(line.text);
    const alike = actual.filter(({ text }) => {
      const own = labelOf(text);
      const isReworded = label.split(" ").every((word) => own.split(" ").includes(word));
      return own === label || (isReworded && hasNewNumber(text));
    });
    const [other] = alike;
    if (other && !alike.some(({ text }) => haveSameNumbers(line.text, text)))
      mismatches.push({
        answers: [],
        expected: { line },
        actual: { line: other },
        doubt: "meaning",
      });
  }
}
