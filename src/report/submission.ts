import { say } from "../messages/index.ts";
import type { Absentee } from "../model/class.ts";
import type { CriterionResult, SubmissionResult } from "../model/result.ts";
import { isNotRun, uncheckedPoints } from "../model/result.ts";
import { inert, inertLines } from "../support/inert.ts";
import { hundredths, sum } from "../support/numbers.ts";
import { failureLines, noteLines, type ReportContext, withOwnFile } from "./failure.ts";
import { inspectionLines } from "./inspection-lines.ts";
import { lateSentence } from "./notes.ts";
import { listSections } from "./parts.ts";
import { earnedPoints, errorOf, points, statusOf } from "./phrases.ts";
import { byRootCause } from "./root-causes.ts";
import {
  criterionSymbol,
  indented,
  joinedSections,
  padded,
  type Style,
  truncated,
  widthOf,
  wrapped,
} from "./terminal.ts";

const { report } = say;

function criteriaLines(criteria: CriterionResult[], style: Style): string[] {
  const scoreOf = (one: CriterionResult) => `${earnedPoints(one)}/${points(one.points)}`;
  const idWidth = Math.max(...criteria.map(({ id }) => widthOf(id)));
  const scoreWidth = Math.max(...criteria.map((criterion) => scoreOf(criterion).length));
  return criteria.map((criterion) => {
    const { title } = criterion;
    const status = statusOf(criterion);
    const about = title && status ? `${title} (${status})` : (title ?? status ?? "");
    const room = style.width - idWidth - scoreWidth - 8;
    const fitting = widthOf(about) > room && status ? status : about;
    const line = `${padded(criterion.id, idWidth)}  ${scoreOf(criterion).padStart(scoreWidth)}  ${truncated(inert(fitting), Math.max(room, 10))}`;
    return `${criterionSymbol(criterion, style)} ${line}`.trimEnd();
  });
}

function commentLines(
  { comment, criteria }: Pick<SubmissionResult, "comment" | "criteria">,
  style: Style,
): string[] {
  const block = (title: string, text?: string) =>
    text
      ? [
          style.colours.bold(title),
          ...indented(
            text.split("\n").flatMap((line) => (line.trim() ? wrapped(line, style.width - 2) : "")),
          ),
        ]
      : [];
  return [
    ...criteria.flatMap((one) => block(report.commentOn({ id: one.id }), one.comment)),
    ...block(report.comment(), comment),
  ];
}

/** Whether no point was lost. If nothing could be confirmed, a CI job must not turn green either. */
export function hasPassed({ grade, criteria }: SubmissionResult): boolean {
  const lostPoints = criteria.some(
    (one) =>
      (one.verdict === "fail" || one.verdict === "blocked" || (one.partial?.failed && !one.mark)) &&
      one.earned < one.points,
  );
  return !lostPoints && (Boolean(grade) || criteria.some(({ passesSoFar }) => passesSoFar));
}

/** Says how the program did in what a pack could check. A report puts this before any points. */
export function publicScenarioLines({ publicScenarios }: SubmissionResult): string[] {
  if (!publicScenarios?.total) return [];
  const { review: count } = publicScenarios;
  const doubts = count > 0 ? report.doubtfulScenarios({ count }) : "";
  return [`${report.publicScenarios(publicScenarios)}${doubts}.`];
}

export function gradeSentence(result: SubmissionResult): string {
  const { grade, maxGrade, pending, final, override, criteria } = result;
  const unchecked = override ? 0 : hundredths(sum(criteria.map(uncheckedPoints)));
  // A perfect program earns 0 if nothing can be checked in full, and must not read that as a grade.
  if (grade === 0 && unchecked > 0)
    return report.gradeUnknown({ points: unchecked, most: maxGrade });
  return [
    report.grade({ grade: grade ?? "-", most: maxGrade }),
    override ? report.overridden() : "",
    pending > 0 ? report.pending({ points: pending }) : "",
    unchecked > 0 ? report.unchecked({ points: unchecked }) : "",
    final || pending + unchecked > 0 ? "" : report.provisional(),
  ].join("");
}

export function gradeLines(result: SubmissionResult, style: Style): string[] {
  if (result.grade === null)
    return [report.noGrade(), ...indented(inertLines(errorOf(result) ?? ""))];
  return [...wrapped(lateSentence(result), style.width), style.colours.bold(gradeSentence(result))];
}

/** A criterion needs no explanation if it kept all its points, or if a person has reviewed it. */
const needsExplaining = ({ verdict, mark, earned, points: worth }: CriterionResult): boolean =>
  (earned < worth || worth === 0) && verdict !== "pass" && mark?.was !== "review";

const reportOf = (sections: string[][]): string => `${joinedSections(sections)}\n`;

/** What a report says of one program: its notes, its criteria and its failures. */
function programSections(result: SubmissionResult, context: ReportContext): string[][] {
  const { style } = context;
  const { criteria, notes } = result;
  const wasRun = !criteria.some(({ cause, verdict }) => isNotRun(cause) || verdict === "error");
  const listed = criteria.filter(({ mark }) => wasRun || mark);
  const hints = criteria.filter(
    (one) => !one.evidence && !one.inspection?.count && wasRun && needsExplaining(one),
  );
  return [
    notes.flatMap((note) => noteLines(note, style)),
    indented(criteriaLines(listed, style)),
    ...byRootCause(criteria.filter(needsExplaining)).map((group) =>
      failureLines(group, withOwnFile(context, result)),
    ),
    ...criteria.map((criterion) => inspectionLines(criterion, style)),
    hints.flatMap(({ id, hint }) =>
      hint ? wrapped(report.hintFor({ id, hint }), style.width) : [],
    ),
  ];
}

/** Writes the report on one submission. For a student, pass the result through `forStudent`. */
export function submissionReport(
  result: SubmissionResult,
  context: ReportContext,
  closing = gradeLines(result, context.style),
): string {
  const { style } = context;
  const { program, parts } = result;
  const sectionsOf = (one: SubmissionResult) => [
    result.publicScenarios ? [] : publicScenarioLines(one),
    ...programSections(one, context),
  ];
  const sections = [
    [style.colours.bold(inert(`${context.title}: ${program?.entry ?? result.name}`))],
    publicScenarioLines(result).map(style.colours.bold),
    ...(parts ? listSections(result, context, sectionsOf) : sectionsOf(result)),
    commentLines(result, style),
    closing,
  ];
  return reportOf(sections);
}

/** The report for a student who handed nothing in, and was given a grade or a comment. */
export const absenteeReport = (
  { name, grade, comment }: Absentee,
  most: number,
  { title, style }: ReportContext,
): string =>
  reportOf([
    [style.colours.bold(inert(`${title}: ${name}`))],
    [say.grade.nothingFound()],
    commentLines({ comment, criteria: [] }, style),
    grade === null ? [] : [style.colours.bold(report.grade({ grade, most }))],
  ]);
