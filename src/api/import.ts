import { readSuite } from "../import/detect.ts";
import { slugOf, subjectOf } from "../import/names.ts";
import { importNoteLines, NAMES_ON_SCREEN } from "../import/note-lines.ts";
import { mergeNotes } from "../import/notes.ts";
import { planOf } from "../import/plan.ts";
import { requireEmpty, writeAssignment } from "../import/write.ts";
import { say } from "../messages/index.ts";
import type { ImportSource } from "../model/formats.ts";
import { wrapped } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";

export interface ImportOptions {
  out?: string;
  from?: ImportSource;
  title?: string;
}

const { importing } = say;
const COMMENT_WIDTH = 98;

export interface Imported {
  source: ImportSource;
  folder: string;
  title: string;
  plan: ReturnType<typeof planOf>;
}

/** Writes an assignment from another tool's tests. An error's text is wrapped to `width`. */
export async function importAssignment(
  path: string,
  options: ImportOptions,
  width: number,
): Promise<Imported> {
  const suite = await readSuite(path, options.from);
  if (suite.tests.length === 0) {
    const reasons = mergeNotes(suite.notes.filter(({ effect }) => effect === "left-out"));
    const lines = [
      importing.nothingUsable({ path }),
      ...importNoteLines(reasons, 0, width, NAMES_ON_SCREEN),
    ];
    throw new Fault(lines.join("\n"));
  }
  const out = options.out || `${slugOf(subjectOf(path))}-gabarito`;
  requireEmpty(out);
  const title =
    options.title?.trim() || suite.title?.trim() || subjectOf(path).trim() || slugOf(out);
  const source = importing.sources[suite.source]();
  const plan = planOf(suite);
  const { tests, notes } = plan;
  await writeAssignment(plan, out, title, [
    ...wrapped(importing.origin({ source }), COMMENT_WIDTH),
    ...importNoteLines(notes, tests.size, COMMENT_WIDTH),
  ]);
  return { source: suite.source, folder: out, title, plan };
}
