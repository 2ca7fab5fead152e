import { say } from "../messages/index.ts";
import { indented, wrapped } from "../report/terminal.ts";
import { groupBy } from "../support/collections.ts";
import type { ImportNote } from "./notes.ts";

const { importing } = say;

/** How many tests a note names on the screen. The comment in the spec names them all. */
export const NAMES_ON_SCREEN = 12;

/** Formats the notes under their headings, each after the names of the tests that it is about. */
export function importNoteLines(
  notes: ImportNote[],
  imported: number,
  width: number,
  mostNames = Infinity,
): string[] {
  function subject({ tests, effect }: ImportNote): string {
    if (effect === "changed" && tests.length === imported && imported > 1)
      return importing.everyTest();
    const rest =
      tests.length > mostNames ? [importing.more({ tests: tests.length - mostNames })] : [];
    return [...tests.slice(0, mostNames), ...rest].join(", ");
  }
  function bullets([names, same]: [string, ImportNote[]]): string[] {
    const sentences = same.map(({ phrase }) => phrase());
    return (names ? [[`${names}:`, ...sentences]] : sentences.map((one) => [one])).flatMap(
      (texts) => {
        const [first, ...rest] = texts.flatMap((text) => wrapped(text, width - 4));
        return [`- ${first}`, ...indented(rest)];
      },
    );
  }
  return Object.entries(importing.headings).flatMap(([effect, heading]) => {
    const own = notes.filter((note) => note.effect === effect);
    return own.length > 0
      ? ["", heading(), ...indented([...groupBy(own, subject)].flatMap(bullets))]
      : [];
  });
}
