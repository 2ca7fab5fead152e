import { tidy } from "../../kit/text.ts";
import { escapeRegExp } from "../../support/regexp.ts";
import type { Segment } from "../segments.ts";
import { shapeOf } from "./forms.ts";

/** No prompt is longer than this, which keeps the search for one from growing with the output. */
const LONGEST_PROMPT = 300;

/** A place where a line may turn from a statement into a prompt. */
export interface Cut {
  /** An offset in the turn's output. */
  at: number;
  before: string;
  /** What stands at the cut: nothing, a space, the end of a sentence, or a phrase that goes on. */
  joint: "glued" | "space" | "sentence" | "phrase";
}

export function splitAt(segment: Segment, at: number): [Segment, Segment] {
  const [head, tail] = [
    segment.raw.slice(0, at - segment.start),
    segment.raw.slice(at - segment.start),
  ];
  return [
    { ...segment, end: at, raw: head, text: tidy(head), unfinished: true },
    { ...segment, start: at, raw: tail, text: tidy(tail) },
  ];
}

/**
 * Finds the cuts before a known prompt that ends a line, as in `MissShot: `. The cut that leaves
 * the longest prompt comes first.
 */
export function* cutsBeforeKnown(
  { raw, text, start }: Segment,
  shapes: ReadonlySet<string>,
): Generator<Cut> {
  const shape = shapeOf(text.slice(-LONGEST_PROMPT));
  if (![...shapes].some((known) => known !== shape && shape.endsWith(known))) return;
  for (let cut = Math.max(raw.length - LONGEST_PROMPT, 1); cut < raw.length; cut++) {
    const pair = raw.slice(cut - 1, cut + 1);
    if (/^\d\d$/.test(pair) || !shapes.has(shapeOf(tidy(raw.slice(cut))))) continue;
    const before = tidy(raw.slice(0, cut));
    // As in "Surname:" and "name:", a lower-case letter after a word continues the phrase.
    const continues = /\p{L}$/u.test(before) && /^\s*\p{Ll}/u.test(raw.slice(cut));
    const joint = continues ? "phrase" : /\s/.test(pair) ? "space" : "glued";
    if (/[\p{L}\d]/u.test(before)) yield { at: start + cut, before, joint };
  }
}

/**
 * Finds the cuts where a new sentence or clause starts, as in `Too high! Try again: `. The last cut
 * comes first.
 */
export function cutsBetweenSentences({ raw, start }: Segment): Cut[] {
  if (raw.length > LONGEST_PROMPT) return [];
  return Array.from(
    raw.matchAll(/(?<![[(][^\])]*)(?:[!,]|(?<=\S{4}|\d)\.) +(?=\p{L})/gu),
    (found): Cut => ({
      at: start + found.index + found[0].length,
      before: tidy(raw.slice(0, found.index + 1)),
      joint: "sentence",
    }),
  ).reverse();
}

/** Matches any of the prompts, with any numbers, exactly at `lastIndex`. */
export function promptPattern(shapes: Iterable<string>): RegExp {
  const options = [...shapes]
    .sort((a, b) => b.length - a.length)
    .map((shape) =>
      escapeRegExp(shape)
        .replaceAll("#", "(?:\\d+|#)")
        .replaceAll(" ", "\\s+")
        // A prompt must not match the start of a longer word or number.
        .replace(/[\p{L}\d+\-.)]$/u, "$&(?!\\S)"),
    );
  return new RegExp(`\\s*(?:${options.join("|") || "(?!)"}) *`, "uy");
}

const LABEL = /\s*\p{L}[^:?>\n]{0,120}[:?>]+ */uy;

/** The chunks such as `Width: ` that a line starts with. */
export function leadingLabels({ raw, start }: Segment): { end: number; text: string }[] {
  const labels = [];
  LABEL.lastIndex = 0;
  for (let found = LABEL.exec(raw); found; found = LABEL.exec(raw))
    labels.push({ end: start + LABEL.lastIndex, text: tidy(found[0]) });
  return labels;
}
