import { resolve } from "node:path";
import { assignmentName } from "../assignment/locate.ts";
import { readSuite } from "../import/detect.ts";
import { slugOf, subjectOf } from "../import/names.ts";
import { type ImportNote, merged } from "../import/notes.ts";
import { planOf } from "../import/plan.ts";
import { requireVacant, writeAssignment } from "../import/write.ts";
import { say } from "../messages/index.ts";
import type { ImportSource } from "../model/formats.ts";
import { indented, wrapped } from "../report/terminal.ts";
import { groupBy } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { inert } from "../support/inert.ts";
import { inLanguage } from "../support/language.ts";
import { shellWord } from "../support/wording.ts";
import { type Format, print, printJson, terminalStyle } from "./context.ts";

export interface ImportOptions {
  format: Format;
  out?: string;
  from?: ImportSource;
  title?: string;
}

const { importing } = say;
const COMMENT_WIDTH = 98;
const NAMES_ON_SCREEN = 12;

/** The notes under their headings, each after the tests that it is about. */
function noteLines(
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

export async function importTests(path: string, options: ImportOptions): Promise<number> {
  const { width } = terminalStyle();
  const suite = await readSuite(path, options.from);
  if (suite.tests.length === 0) {
    const reasons = merged(suite.notes.filter(({ effect }) => effect === "left-out"));
    const lines = [
      importing.nothingUsable({ path }),
      ...noteLines(reasons, 0, width, NAMES_ON_SCREEN),
    ];
    throw new Fault(lines.join("\n"));
  }
  const out = options.out || `${slugOf(subjectOf(path))}-gabarito`;
  requireVacant(out);
  const title =
    options.title?.trim() || suite.title?.trim() || subjectOf(path).trim() || slugOf(out);
  const source = importing.sources[suite.source]();
  const plan = planOf(suite);
  const { tests, total, notes } = plan;
  await writeAssignment(plan, out, title, [
    ...wrapped(importing.origin({ source }), COMMENT_WIDTH),
    ...noteLines(notes, tests.size, COMMENT_WIDTH),
  ]);

  if (options.format === "json") {
    printJson({
      ...{ version: 1, source: suite.source, folder: out, title, points: total },
      scenarios: [...tests.keys()],
      notes: notes.map(({ phrase, ...note }) => ({ ...note, message: inLanguage("en", phrase) })),
    });
    return 0;
  }
  const views = [...new Set([...tests.values()].map(({ view }) => `"${view.name}"`))];
  const command = `gabarito check ${shellWord(assignmentName(resolve(out)))} ${importing.program()}`;
  const lines = [
    ...wrapped(importing.imported({ tests: tests.size, source, folder: out }), width),
    ...wrapped(importing.grading({ total, views }), width),
    ...noteLines(notes, tests.size, width, NAMES_ON_SCREEN),
    "",
    inert(importing.next({ command })),
  ];
  print(lines.join("\n"));
  return 0;
}
