import type { Token } from "../tokens.ts";
import { frameRemover } from "./framed-lists.ts";
import { gluedSignReader } from "./glued-signs.ts";
import { readHeadings } from "./headings.ts";
import type { AnswerKey } from "./key/key.ts";
import { numberLines } from "./key/reference-lines.ts";
import { ordinalReader } from "./ordinals.ts";
import { gradeReader } from "./signed-grades.ts";
import { assignSlots } from "./slots.ts";
import { withLabelsJoined } from "./split-lines.ts";
import type { ComparedRun, ParsedRun, ValueInContext } from "./statements.ts";
import { parseRun } from "./statements.ts";

/**
 * Parses all the runs of one program together, so that the values printed by the same part of the
 * program share a slot.
 */
export function parseRuns(comparedRuns: ComparedRun[], key: AnswerKey): ParsedRun[] {
  const placed: ValueInContext[] = [];
  const runs = withLabelsJoined(comparedRuns.map(({ run }) => numberLines(run)));
  const printed = runs.flat().map(({ text }) => text);
  const [readOrdinals, unframed] = [ordinalReader(key, printed), frameRemover(printed)];
  const readSigns = gluedSignReader(printed);
  const readGrades = gradeReader(key.words);
  const reread = (tokens: Token[], line: string) =>
    readOrdinals(readSigns(readGrades(tokens), line), line);
  const parsedRuns = comparedRuns.map((compared, index) =>
    parseRun(compared, runs[index] ?? [], key, reread, unframed, placed),
  );
  readHeadings(
    parsedRuns.map(({ statements }) => statements),
    key,
  );
  assignSlots(placed, runs.length);
  return parsedRuns;
}
