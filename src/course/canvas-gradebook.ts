import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import { csvOf } from "../report/csv.ts";
import { Fault } from "../support/fault.ts";
import { numberIn } from "../support/numbers.ts";
import {
  type GradebookColumn,
  type GradebookWriter,
  maximumIn,
  scaled,
  scaleWarnings,
} from "./gradebook.ts";
import { columnIn, isPointsRow, POSTING_POLICY, type Roster } from "./roster.ts";
import { folded } from "./spelling.ts";
import type { TableRow } from "./table.ts";

const CANVAS_ID = /\s*\((\d+)\)\s*$/;
/** Canvas knows the row of maximum grades only by these words in its first cell. */
const POINTS_LABEL = "Points Possible";
/** The columns that say who a student is, in the order in which Canvas requires them. */
const IDENTIFYING = [
  /^(student|aluno|estudante)$/,
  /^last ?name$/,
  /^first ?name$/,
  /^id$/,
  /^sis user id$/,
  /^sis login id$/,
  /^integration id$/,
  /^root account$/,
  /^(section|secao)$/,
];

/** Returns undefined if the assignment needs a new column. */
function assignmentColumn(
  { file, header }: Roster,
  { id, title }: GradebookColumn,
  wanted?: string,
): number | undefined {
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
  if (!wanted) return undefined;
  const exact = header.findLastIndex((cell) => folded(cell) === folded(wanted));
  if (exact >= 0 && !IDENTIFYING.some((pattern) => pattern.test(folded(wanted)))) return exact;
  throw new Fault(
    say.uploads.unknownColumn({ file, wanted, advice: suggestion(wanted, assignments) }),
  );
}

/**
 * Canvas takes every cell of an upload for the current grade, and erases a grade whose cell is
 * empty. So the other assignments are left out, and a cell without a final grade keeps its value.
 */
export function canvasWriter(
  roster: Roster,
  graded: GradebookColumn,
  wanted?: string,
): GradebookWriter {
  const { file, header, rows, students } = roster;
  const { maxGrade } = graded;
  const column = assignmentColumn(roster, graded, wanted);
  const ownCell = (cells: string[]) => (column === undefined ? undefined : (cells[column] ?? ""));
  const title = ownCell(header) ?? graded.title;
  const identifying = IDENTIFYING.map((pattern) => columnIn(header, pattern)).filter(
    (at) => at >= 0,
  );
  const record = (cells: string[], last: string) => [
    ...identifying.map((at) => cells[at] ?? ""),
    last,
  ];
  const existing = ({ cells }: TableRow) => ownCell(cells)?.replace(/^(\d+),(\d\d?)$/, "$1.$2");

  const postingRows = rows.filter((row) => POSTING_POLICY.test(existing(row) ?? ""));
  const pointsRow = rows.find(isPointsRow);
  const points = pointsRow && ownCell(pointsRow.cells)?.trim();
  // An assignment for extra credit is out of 0 points, and its grades are not scaled.
  const stated =
    points && numberIn(points) !== 0 ? maximumIn(points, `${file}:${pointsRow.line}`) : undefined;
  const maximum = column === undefined ? maxGrade : stated;

  return (uploadFor) => {
    const given = students.map((row) =>
      existing(row)?.trim().toUpperCase() === "EX" ? undefined : uploadFor(row),
    );
    const records = students.map((row, index) => {
      const upload = given[index];
      return record(
        row.cells,
        upload ? scaled(upload.grade, maxGrade, maximum) : (existing(row) ?? ""),
      );
    });
    const count = students.filter((row, index) => {
      const before = numberIn(existing(row) ?? "");
      return before !== undefined && before !== numberIn(records[index]?.at(-1) ?? "");
    }).length;
    const which = column === undefined ? say.uploads.newColumn : say.uploads.column;
    return {
      csv: csvOf([
        record(header, title),
        ...postingRows.map((row) => record(row.cells, existing(row) ?? "")),
        ...(pointsRow
          ? [record([], existing(pointsRow) ?? String(maxGrade)).with(0, POINTS_LABEL)]
          : []),
        ...records,
      ]),
      filled: given.filter(Boolean).length,
      warnings: [
        ...(wanted ? [] : [which({ file, title })]),
        ...(!wanted && count > 0 ? [say.uploads.replaces({ count })] : []),
        ...scaleWarnings(file, maxGrade, [maximum]),
      ],
    };
  };
}
