import Table from "cli-table3";
import { stringify } from "csv-stringify/sync";
import type { CriterionResult, SubmissionResult } from "../model/result.ts";
import { count } from "../support/wording.ts";
import { CAUSES } from "./phrases.ts";
import { symbolOf } from "./submission.ts";
import { inert, points, type Style, truncated, widthOf } from "./terminal.ts";

/** What the class's table and spreadsheet need of a result: small enough to keep for thousands. */
export interface ClassRow
  extends Pick<SubmissionResult, "id" | "name" | "grade" | "pending" | "error"> {
  criteria: Pick<CriterionResult, "verdict" | "earned">[];
  problem: string;
}

const ROWS_PER_TABLE = 50;
const GAP = 2;
const MAX_NAME_WIDTH = 32;
const BORDERS = ["top", "bottom", "mid", "left", "right"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((corner) => [side + corner, ""]),
);

function problemOf({ criteria, error }: SubmissionResult): string {
  const [first, ...more] = criteria.filter(
    ({ cause, earned, points: worth }) => cause && earned < worth,
  );
  if (error !== undefined) return `not graded: ${error.split("\n")[0]}`;
  if (!first?.cause) return "";
  if (first.cause === "build" || first.cause === "no-program") return CAUSES[first.cause];
  return `${first.id}: ${CAUSES[first.cause]}${more.length > 0 ? ` (+${more.length})` : ""}`;
}

export function classRow(result: SubmissionResult): ClassRow {
  const { id, name, grade, pending, error, criteria } = result;
  return {
    id,
    name,
    grade,
    pending,
    error,
    criteria: criteria.map(({ verdict, earned }) => ({ verdict, earned })),
    problem: problemOf(result),
  };
}

const gradeText = ({ grade, pending }: ClassRow): string =>
  grade === null ? "-" : points(grade) + (pending > 0 ? ` +${points(pending)}?` : "");

export function classTable(rows: ClassRow[], style: Style): string {
  const widest = (texts: string[]) =>
    texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const nameWidth = Math.min(
    widest(["Submission", ...rows.map(({ name }) => inert(name))]),
    MAX_NAME_WIDTH,
    Math.floor(style.width * 0.4),
  );
  const gradeWidth = widest(["Grade", ...rows.map(gradeText)]);
  const criteriaCount = rows[0]?.criteria.length ?? 0;
  const showsEach = criteriaCount <= style.width / 4;
  const criteriaWidth = Math.max(
    showsEach ? criteriaCount : 2 * String(criteriaCount).length + 1,
    "Criteria".length,
  );
  const problemWidth = Math.max(style.width - nameWidth - gradeWidth - criteriaWidth - 3 * GAP, 1);
  const cellsOf = (row: ClassRow) => [
    truncated(inert(row.name), nameWidth),
    gradeText(row),
    showsEach
      ? row.criteria.map(({ verdict }) => symbolOf(verdict, style)).join("")
      : `${row.criteria.filter(({ verdict }) => verdict === "pass").length}/${criteriaCount}`,
    truncated(inert(row.problem), problemWidth),
  ];
  const head = ["Submission", "Grade", "Criteria", truncated("First problem", problemWidth)].map(
    style.colours.bold,
  );
  const all = [head, ...rows.map(cellsOf)];
  const parts: string[] = [];
  // Laying out one table takes time that grows with the square of its rows.
  for (let start = 0; start < all.length; start += ROWS_PER_TABLE) {
    const table = new Table({
      chars: { ...Object.fromEntries(BORDERS), middle: " ".repeat(GAP) },
      style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
      colWidths: [nameWidth, gradeWidth, criteriaWidth, problemWidth],
      colAligns: ["left", "right"],
    });
    table.push(...all.slice(start, start + ROWS_PER_TABLE));
    parts.push(table.toString().replace(/ +$/gm, ""));
  }
  return parts.join("\n");
}

export function classSummary(rows: ClassRow[]): string {
  const grades = rows.flatMap(({ grade }) => grade ?? []).sort((a, b) => a - b);
  const middle =
    ((grades[Math.floor((grades.length - 1) / 2)] ?? 0) +
      (grades[Math.floor(grades.length / 2)] ?? 0)) /
    2;
  const mean = grades.reduce((sum, grade) => sum + grade, 0) / grades.length;
  const awaiting = rows.filter(({ pending }) => pending > 0).length;
  return [
    `${count(grades.length, "submission")} graded${grades.length > 0 ? `: mean ${points(mean)}, median ${points(middle)}` : ""}.`,
    ...(awaiting > 0 ? [`${awaiting} with points that await a person.`] : []),
    ...(grades.length < rows.length ? [`${rows.length - grades.length} could not be graded.`] : []),
  ].join(" ");
}

export function gradesCsv(criteria: string[], rows: ClassRow[]): string {
  const record = ({ id, name, grade, pending, criteria: own }: ClassRow) => [
    inert(id),
    inert(name),
    grade,
    pending,
    ...own.map(({ earned }) => (grade === null ? null : Number(points(earned)))),
  ];
  // A spreadsheet set to semicolons would otherwise start a new cell, and a formula, at one.
  return stringify([["id", "name", "grade", "pending", ...criteria], ...rows.map(record)], {
    escape_formulas: true,
    quoted_match: /[;']/,
  });
}
