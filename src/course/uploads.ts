import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import { csvOf } from "../report/csv.ts";
import { escapeHtml } from "../report/html.ts";
import { Fault } from "../support/fault.ts";
import { numberIn } from "../support/numbers.ts";
import { required } from "../support/required.ts";
import { columnIn, isPointsRow, type Roster, type RosterRow } from "./roster.ts";
import { folded } from "./spelling.ts";
import type { TableRow } from "./table.ts";

/** A final grade, ready for a platform. */
export interface Upload {
  grade: number;
  comment: string;
}

export interface Filled {
  csv: string;
  filled: number;
  warnings: string[];
}

/** Fills a copy of a platform's roster with the final grades. */
export type GradebookWriter = (uploadFor: (row: RosterRow) => Upload | undefined) => Filled;

export interface GradebookColumn {
  id: string;
  title: string;
  maxGrade: number;
}

const cellsOf = ({ cells }: TableRow, header: string[]): string[] =>
  header.map((_, index) => cells[index] ?? "");

/** Rescales a grade. It uses a decimal point, which both platforms accept in every language. */
const scaled = (grade: number, from: number, to = from): string =>
  String(Math.round((grade * to * 100) / from + 1e-9) / 100);

const scaleWarnings = (file: string, from: number, maxima: (number | undefined)[]): string[] =>
  [...new Set(maxima)].flatMap((to) =>
    to && to !== from ? say.uploads.scaled({ file, from, to }) : [],
  );

/**
 * A spreadsheet reads a leading `-`, `+`, `=` or `@` as a formula. Writing that character as an
 * HTML entity avoids the usual apostrophe, which the student would see.
 */
const asHtml = (comment: string): string =>
  escapeHtml(comment)
    .replaceAll("\n", "<br>")
    .replace(/^[-+=@]/, (first) => `&#${first.charCodeAt(0)};`);

const LATE_SENTENCE = /\d (days? late, which costs|dias? de atraso, o que custa) \d/;

/**
 * A worksheet downloaded after an upload contains our earlier comment. Its sentence about lateness
 * is removed, since an extension may have made it false.
 */
function withoutLateSentence(cell: string): string {
  return cell
    .split(/(?<=<br ?\/?>|\n)/)
    .filter((line) => !LATE_SENTENCE.test(line))
    .join("");
}

/**
 * Moodle ignores an empty grade, so a grade that is not final is left empty. An empty comment would
 * erase the existing one, so that one is kept.
 */
function moodleFiller(
  { file, header, students }: Roster,
  { maxGrade }: GradebookColumn,
): GradebookWriter {
  const gradeAt = columnIn(header, /^(grade|nota)$/);
  if (gradeAt < 0) throw new Fault(say.uploads.noGradeColumn({ file }));
  const other = header.map((cell, index) => (index === gradeAt ? "" : cell));
  const maximumAt = columnIn(other, /^(maximum grade|grade|nota maxima|nota)$/);
  const commentAt = columnIn(header, /^(feedback comments|comentarios de feedback)$/);
  const openAt = columnIn(header, /^(grade can be changed|nota pode ser alterada)$/);
  const hasScale = maximumAt < 0 && columnIn(header, /^(scale|escala)$/) >= 0;
  const maximumOf = ({ cells }: TableRow) => numberIn(cells[maximumAt] ?? "");

  return (uploadFor) => {
    const given = students.map((row) => (hasScale ? undefined : uploadFor(row)));
    const rows = students.map((row, index) => {
      const [cells, upload] = [cellsOf(row, header), given[index]];
      cells[gradeAt] = upload ? scaled(upload.grade, maxGrade, maximumOf(row)) : "";
      if (upload && commentAt >= 0)
        cells[commentAt] = upload.comment
          ? asHtml(upload.comment)
          : withoutLateSentence(cells[commentAt] ?? "");
      return cells;
    });
    const locked = students
      .filter(({ cells }, index) => given[index] && /^(no|nao)$/.test(folded(cells[openAt] ?? "")))
      .map(({ id, name }) => name ?? id);
    return {
      csv: csvOf([header, ...rows], { bom: true }),
      filled: given.filter(Boolean).length,
      warnings: [
        ...(hasScale ? [say.uploads.scale({ file })] : []),
        ...scaleWarnings(file, maxGrade, students.map(maximumOf)),
        ...(locked.length > 0 ? [say.uploads.locked({ names: locked })] : []),
      ],
    };
  };
}

const CANVAS_ID = /\s*\((\d+)\)\s*$/;

function canvasColumn(
  { file, header }: Roster,
  { id, title }: GradebookColumn,
  wanted?: string,
): number {
  const assignments = header.filter((cell) => CANVAS_ID.test(cell));
  const called = (...names: string[]) =>
    assignments.filter((cell) =>
      [cell, cell.replace(CANVAS_ID, ""), CANVAS_ID.exec(cell)?.[1] ?? ""].some((own) =>
        names.map(folded).includes(folded(own)),
      ),
    );
  const found = wanted
    ? called(wanted)
    : assignments.length === 1
      ? assignments
      : called(id, title);
  const [only] = found;
  if (only && found.length === 1) return header.indexOf(only);
  if (!wanted) return header.length;
  const exact = header.findLastIndex((cell) => folded(cell) === folded(wanted));
  if (exact >= 0) return exact;
  throw new Fault(
    say.uploads.unknownColumn({ file, wanted, advice: suggestion(wanted, assignments) }),
  );
}

/** Canvas erases a grade whose cell is empty, so a cell without a final grade is left unchanged. */
function canvasFiller(roster: Roster, graded: GradebookColumn, wanted?: string): GradebookWriter {
  const { file, rows, students } = roster;
  const { maxGrade, title } = graded;
  const column = canvasColumn(roster, graded, wanted);
  const isNew = column === roster.header.length;
  const header = isNew ? [...roster.header, title] : roster.header;
  const maximum = numberIn(rows.find(isPointsRow)?.cells[column] ?? "") || undefined;
  const byLine = new Map(students.map((student) => [student.line, student]));

  return (uploadFor) => {
    let filled = 0;
    const records = rows.map((row) => {
      const cells = cellsOf(row, header).map((cell) => cell.replace(/^(\d+),(\d\d?)$/, "$1.$2"));
      const student = byLine.get(row.line);
      const upload =
        student && cells[column]?.toUpperCase() !== "EX" ? uploadFor(student) : undefined;
      if (isNew && isPointsRow(row)) cells[column] = String(maxGrade);
      if (upload) cells[column] = scaled(upload.grade, maxGrade, maximum);
      filled += Number(upload !== undefined);
      return cells;
    });
    const which = isNew
      ? say.uploads.newColumn({ file, title })
      : say.uploads.column({ file, title: required(header[column], "the column's header") });
    return {
      csv: csvOf([header, ...records]),
      filled,
      warnings: [...(wanted ? [] : [which]), ...scaleWarnings(file, maxGrade, [maximum])],
    };
  };
}

export const UPLOAD_FILES = { moodle: "moodle-worksheet.csv", canvas: "canvas-gradebook.csv" };

/**
 * Returns a filler for each platform's roster, by the name of the file that it writes. A roster
 * that cannot be filled is rejected here, before any grading.
 */
export function gradebookWritersFor(
  rosters: Roster[],
  graded: GradebookColumn,
  column?: string,
): Map<string, GradebookWriter> {
  const fillers = new Map<string, GradebookWriter>();
  for (const roster of rosters) {
    if (roster.kind === "plain") continue;
    const name = UPLOAD_FILES[roster.kind];
    if (fillers.has(name)) throw new Fault(say.uploads.twoOfAKind({ file: roster.file }));
    fillers.set(
      name,
      roster.kind === "moodle"
        ? moodleFiller(roster, graded)
        : canvasFiller(roster, graded, column),
    );
  }
  return fillers;
}
