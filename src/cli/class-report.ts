import Table from "cli-table3";
import { say } from "../messages/index.ts";
import type { Change } from "../model/class.ts";
import type { Published } from "../publish/outputs.ts";
import {
  attentionSentences,
  changeSentences,
  disputeSentences,
  shareSentences,
  similarSentence,
} from "../report/attention.ts";
import { points } from "../report/phrases.ts";
import { type ClassRow, hasSubmission } from "../report/rows.ts";
import {
  bulleted,
  criterionSymbol,
  indented,
  joinedSections,
  padded,
  type Style,
  truncated,
  widthOf,
  wrapped,
} from "../report/terminal.ts";
import { inert } from "../support/inert.ts";
import { mean, median } from "../support/numbers.ts";

const ROWS_PER_TABLE = 50;
const GAP = 2;
const MAX_NAME_WIDTH = 32;
const BORDERS = ["top", "bottom", "mid", "left", "right"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((corner) => [side + corner, ""]),
);

function gradeText({ grade, pending, status }: ClassRow): string {
  if (grade === null) return "-";
  return points(grade) + (pending > 0 ? ` +${points(pending)}?` : status === "pending" ? "?" : "");
}

const problemText = ({ daysLate, problem }: ClassRow): string =>
  [daysLate > 0 && say.report.late({ days: daysLate }), problem].filter(Boolean).join("; ");

function classTable(rows: ClassRow[], style: Style): string {
  const titles = say.grade;
  const widest = (texts: string[]) =>
    texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const nameWidth = Math.min(
    widest([titles.submission(), ...rows.map(({ name }) => inert(name))]),
    MAX_NAME_WIDTH,
    Math.floor(style.width * 0.4),
  );
  const gradeWidth = widest([titles.grade(), ...rows.map(gradeText)]);
  const criteriaCount = rows[0]?.criteria.length ?? 0;
  const showsEach = criteriaCount <= style.width / 4;
  const criteriaWidth = Math.max(
    showsEach ? criteriaCount : 2 * String(criteriaCount).length + 1,
    titles.criteria().length,
  );
  const problemWidth = Math.max(style.width - nameWidth - gradeWidth - criteriaWidth - 3 * GAP, 1);
  const cellsOf = (row: ClassRow) => [
    truncated(inert(row.name), nameWidth),
    gradeText(row),
    showsEach
      ? row.criteria.map((criterion) => criterionSymbol(criterion, style)).join("")
      : `${row.criteria.filter(({ verdict }) => verdict === "pass").length}/${criteriaCount}`,
    truncated(inert(problemText(row)), problemWidth),
  ];
  const head = [
    titles.submission(),
    titles.grade(),
    titles.criteria(),
    truncated(titles.firstProblem(), problemWidth),
  ].map(style.colours.bold);
  const all = [head, ...rows.map(cellsOf)];
  const parts: string[] = [];
  // cli-table3 takes time quadratic in the number of rows, so print several short tables.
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

function classSummary(rows: ClassRow[]): string {
  const grades = rows.flatMap(({ grade }) => grade ?? []);
  const averages = { mean: points(mean(grades)), median: points(median(grades)) };
  const awaiting = rows.filter(({ status }) => status === "pending").length;
  return [
    `${say.grade.graded({ count: grades.length })}${grades.length > 0 ? `: ${say.grade.averages(averages)}` : ""}.`,
    ...(awaiting > 0 ? [say.grade.awaiting({ count: awaiting })] : []),
    ...(grades.length < rows.length
      ? [say.grade.ungraded({ count: rows.length - grades.length })]
      : []),
  ].join(" ");
}

/** The text that `grade` prints. `changes` is absent the first time that a class is graded. */
export function classReport(
  { rows, advice, similar }: Pick<Published, "rows" | "advice" | "similar">,
  changes: Change[] | undefined,
  outputs: { folder: string; files: [name: string, purpose: string][] },
  style: Style,
): string {
  const submitted = rows.filter(hasSubmission);
  const bullet = (symbol: string) => (text: string) => bulleted(symbol, text, style.width);
  const nameWidth = Math.max(...outputs.files.map(([name]) => widthOf(name)));
  const sections = [
    [classTable(submitted, style)],
    [
      ...wrapped(classSummary(submitted), style.width),
      ...shareSentences(rows).flatMap((text) => wrapped(text, style.width)),
      ...attentionSentences(rows).flatMap(bullet(style.colours.yellow("!"))),
      ...disputeSentences(rows).flatMap(bullet(" ")),
    ],
    similar ? wrapped(similarSentence(similar), style.width) : [],
    advice.flatMap(bullet(style.colours.yellow("?"))),
    changes
      ? [
          changes.length > 0 ? say.grade.changes() : say.grade.noChanges(),
          ...changeSentences(changes).flatMap(bullet(" ")),
        ]
      : [],
    [
      inert(say.grade.writtenIn(outputs)),
      ...indented(
        outputs.files.map(([name, purpose]) =>
          truncated(inert(`${padded(name, nameWidth)}  ${purpose}`), style.width - 2),
        ),
      ),
    ],
  ];
  return joinedSections(sections);
}
