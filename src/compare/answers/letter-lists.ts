// A line such as "Vowels: a, e, a" is read as a sentence or as a drawing, since single letters are
// also articles and cells. Its letters are checked here, and only ever raise or leave a doubt.
import { folded } from "../tokens.ts";
import { type Exchange, repliesIn } from "./exchanges.ts";
import type { ReferenceLine } from "./key/reference-lines.ts";
import { isPunctuation } from "./terms.ts";

/** The single letters that end a line, if there are several and they come from typed words. */
function typedLettersIn({ tokens, values, inputs }: ReferenceLine): string | undefined {
  const isItem = (text: string) =>
    text.length === 1 && inputs.firstWords.some((word) => word.length > 1 && word.includes(text));
  const start = tokens.findLastIndex((token) =>
    isPunctuation(token) ? token.text === ":" : values.has(token) || !isItem(token.text),
  );
  const letters = tokens.slice(start + 1).filter(({ kind }) => kind === "word");
  return letters.length > 1 ? letters.map(({ text }) => text).join("") : undefined;
}

const LETTER_RUN = /(?<![\p{L}\d])\p{L}(?:[^\p{L}\d:]+\p{L}(?![\p{L}\d]))+/gu;

/** Raises a doubt if the listed letters differ. If only their layout does, a failure becomes a doubt. */
export function checkLetterLists(exchange: Exchange): void {
  const { sources, mismatches, facts } = exchange;
  const lists = sources.filter(typedLettersIn);
  if (lists.length === 0) return;
  const replies = repliesIn(exchange);
  const runs = folded(replies.map(({ line }) => line.text).join("\n")).match(LETTER_RUN) ?? [];
  const printed = runs.map((run) => run.replace(/\P{L}/gu, ""));
  const last = replies.at(-1);
  const actual = last && { line: last.line };
  let next = 0;
  for (const source of lists) {
    const at = printed.indexOf(typedLettersIn(source) ?? "", next);
    next = at + 1;
    if (at >= 0 && !source.figure) continue;
    const own = mismatches.filter(({ expected }) => expected?.line === source.line);
    if (at >= 0) {
      for (const mismatch of own) Object.assign(mismatch, { doubt: "which-value", actual });
      continue;
    }
    const fact = facts.find((one) => one.source === source);
    if (fact && own.length === 0)
      mismatches.push({
        answers: [fact.answer],
        expected: { line: source.line },
        actual,
        doubt: "which-value",
      });
    return;
  }
}
