import type { Question } from "../../model/result.ts";
import type { OutputMismatch } from "../output-match.ts";
import { shapeOf } from "../presentation/forms.ts";
import { folded } from "../tokens.ts";
import { shortened } from "./excerpt.ts";

const LONGEST_QUOTE = 120;

export const quoted = (text: string): string => shortened(text, LONGEST_QUOTE);

/**
 * What a person must decide about a failure that is in doubt. `lastLine` is what the run printed
 * last.
 */
export function questionOf(
  { doubt, difference, answer }: OutputMismatch,
  lastLine?: string,
): Question | undefined {
  if (!doubt) return undefined;
  // With no line of the program's to quote, all that can be asked is whether one is needed.
  const hasNothingToQuote =
    ["which-value", "meaning", "extra"].includes(doubt) && !difference?.actual;
  const kind = hasNothingToQuote ? "omitted" : doubt;
  const isAboutRun = ["input-order", "input-layout", "draws", "quits"].includes(kind);
  const line = kind === "asks-more" ? lastLine : difference?.actual?.wording;
  const [said, expected] = isAboutRun
    ? []
    : kind === "rounding"
      ? [difference?.actual?.key, difference?.expected?.key]
      : [line, difference?.expected?.wording];
  const gist = (text = "") =>
    shapeOf(folded(text))
      .replace(/[^\p{L}#]+/gu, " ")
      .trim();
  const isAboutReference =
    kind === "omitted" || kind === "doubtful-line" || kind === "order" || kind === "rounding";
  const subject = isAboutRun ? [] : [answer ?? gist(expected), isAboutReference ? "" : gist(said)];
  return {
    kind,
    key: quoted([kind, ...subject].filter(Boolean).join(": ")),
    said: said && quoted(said),
    expected: expected && quoted(expected),
    answer: isAboutRun ? undefined : answer,
  };
}
