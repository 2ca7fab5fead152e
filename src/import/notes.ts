import { say } from "../messages/index.ts";
import { groupBy } from "../support/collections.ts";
import type { Phrase } from "../support/language.ts";

const MESSAGES = { ...say.importing.leftOut, ...say.importing.changed };
const LONGEST_QUOTE = 100;

type Kind = keyof typeof MESSAGES;

/**
 * Something that could not be imported as it was. If `tests` is empty, the note is about the whole
 * assignment.
 */
export interface ImportNote {
  kind: Kind;
  effect: keyof typeof say.importing.headings;
  phrase: Phrase;
  tests: string[];
}

export const note = <Which extends Kind>(
  kind: Which,
  ...values: Parameters<(typeof MESSAGES)[Which]>
): ImportNote => ({
  kind,
  effect: kind in say.importing.leftOut ? "left-out" : "changed",
  phrase: () => (MESSAGES[kind] as (...holes: unknown[]) => string)(...values),
  tests: [],
});

/** Attaches a note to one test. */
export const about = (test: string, general: ImportNote): ImportNote => ({
  ...general,
  tests: [test],
});

export const isNote = (value: object): value is ImportNote => "phrase" in value;

/** Shortens imported text to one line that fits in a message. */
export function quoted(text: string): string {
  const line = text.trim().replaceAll("\n", "\\n");
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

/** Merges the notes that have the same text. */
export const mergeNotes = (notes: ImportNote[]): ImportNote[] =>
  [...groupBy(notes, ({ phrase }) => phrase()).values()].map((same) => ({
    ...same[0],
    tests: [...new Set(same.flatMap(({ tests }) => tests))],
  }));
