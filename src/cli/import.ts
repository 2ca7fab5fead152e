import { resolve } from "node:path";
import type { ImportOptions } from "../api/import.ts";
import { importAssignment } from "../api/import.ts";
import { assignmentName } from "../assignment/locate.ts";
import { importNoteLines, NAMES_ON_SCREEN } from "../import/note-lines.ts";
import { say } from "../messages/index.ts";
import { wrapped } from "../report/terminal.ts";
import { inert } from "../support/inert.ts";
import { inLanguage } from "../support/language.ts";
import { shellWord } from "../support/shell.ts";
import { type Format, print, printJson, terminalStyle } from "./terminal.ts";

const { importing } = say;

export async function importTests(
  path: string,
  flags: ImportOptions & { format: Format },
): Promise<number> {
  const { width } = terminalStyle();
  const { source: kind, folder: out, title, plan } = await importAssignment(path, flags, width);
  const { tests, total, notes } = plan;
  const source = importing.sources[kind]();

  if (flags.format === "json") {
    printJson({
      ...{ version: 1, source: kind, folder: out, title, points: total },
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
    ...importNoteLines(notes, tests.size, width, NAMES_ON_SCREEN),
    "",
    inert(importing.next({ command })),
  ];
  print(lines.join("\n"));
  return 0;
}
