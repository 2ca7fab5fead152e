import { isProse, words } from "../../kit/text.ts";
import type { ClassifiedRun, Golden } from "../../model/golden.ts";
import { once } from "../../support/collections.ts";
import { answerLines, linesOf } from "../segments.ts";
import type { Mismatch } from "./exchanges.ts";

const kindOf = ({ answers, expected, actual }: Mismatch): string =>
  JSON.stringify([
    answers.map(({ rule }) => rule.id),
    expected?.line.text,
    expected?.token?.start,
    actual?.token?.text,
  ]);

/**
 * The reference is right by definition, so a mismatch that its own output has is our misreading. In
 * a program's run, such a mismatch is dropped if its line is the reference's, or the end of it. Any
 * other mismatch of an answer that we misread is only a doubt.
 */
export function withoutMisreadings(
  own: Mismatch[],
  ofReference: Mismatch[],
  golden: Golden,
  run: ClassifiedRun,
): Mismatch[] {
  const printed = once(() => new Set(linesOf(run.turns).map(({ text }) => words(text))));
  const lines = new Map(ofReference.map((one) => [kindOf(one), one.actual?.line.text]));
  const misread = new Set(ofReference.flatMap(({ answers, doubt }) => (doubt ? [] : answers)));
  // A drawing is only checked up to its first mismatch, so dropping that must not hide a later one.
  const hasEveryRow = once(() =>
    answerLines(golden.turns).every(({ text }) => isProse(text) || printed().has(words(text))),
  );
  return own.flatMap((mismatch) => {
    const doubted: Mismatch = { ...mismatch, doubt: mismatch.doubt ?? "which-value" };
    const kind = kindOf(mismatch);
    if (!lines.has(kind))
      return mismatch.answers.some((answer) => misread.has(answer)) ? doubted : mismatch;
    const [said, meant] = [mismatch.actual?.line.text, lines.get(kind)];
    const isSame = said
      ? ` ${words(meant ?? "")}`.endsWith(` ${words(said)}`)
      : printed().has(words(mismatch.expected?.line.text ?? ""));
    const isDrawing = mismatch.answers.length === 0 && mismatch.expected !== undefined;
    return isSame && (!isDrawing || hasEveryRow()) ? [] : doubted;
  });
}
