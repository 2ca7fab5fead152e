import { say } from "../../messages/index.ts";
import type { CriterionResult, ResultNote, SubmissionResult } from "../../model/result.ts";
import { inert, inertLines } from "../../support/inert.ts";
import { failureLines, noteLines, type ReportContext } from "../failure.ts";
import { errorOf, headline, statusOf } from "../phrases.ts";
import { gradeLines } from "../submission.ts";
import { indented, wrapped } from "../terminal.ts";

const { ci, checking, report } = say;

/** Under `check`: the passing mark and the exit status. */
export interface Gate {
  minGrade?: number;
  status: number;
}

export interface SuiteContext extends ReportContext {
  gate?: Gate;
}

/**
 * What a verdict means to a CI job. A `harmless` failure costs no point, and a `tolerated` one
 * leaves the passing mark reached. Only `failed` and `error` may turn a job red.
 */
export type TestStatus = "passed" | "failed" | "tolerated" | "harmless" | "undecided" | "error";

export interface Case {
  name: string;
  outcome: TestStatus;
  /** Why, in a few words. */
  reason: string;
  /** The text report's explanation. */
  details: string[];
  criterion?: CriterionResult;
}

export interface CriterionCase extends Case {
  criterion: CriterionResult;
}

/** One submission as tests. Its text is already inert; that of `result` is not. */
export interface TestSuite {
  result: SubmissionResult;
  gate?: Gate;
  cases: CriterionCase[];
  notes: string[];
  /** The grade, and how it stands to the passing mark. */
  closing: string[];
}

/** These say why a criterion earned nothing, where no scenario can. */
const EXPLAINING: ResultNote["kind"][] = [
  "refused",
  "no-program",
  "build-failed",
  "no-effort",
  "unplayable",
];

function outcomeOf({ verdict, earned, points }: CriterionResult, gate?: Gate): TestStatus {
  if (verdict === "pass") return "passed";
  if (verdict === "error") return "error";
  if (verdict === "review" || verdict === "withheld") return "undecided";
  if (earned >= points) return "harmless";
  return gate?.status === 0 ? "tolerated" : "failed";
}

function reasonFor(criterion: CriterionResult, outcome: TestStatus): string {
  const { cause, evidence, mark } = criterion;
  if (outcome === "error") return ci.notGraded();
  if (outcome === "passed") return statusOf(criterion) ?? "";
  if (mark) return report.marked();
  const isLoss = outcome === "failed" || outcome === "tolerated";
  if (isLoss && cause && evidence) return headline(cause, evidence);
  return statusOf(criterion) ?? ci.unconfirmed();
}

function detailsOf(
  criterion: CriterionResult,
  result: SubmissionResult,
  context: ReportContext,
): string[] {
  const { verdict, cause, evidence, hint, mark, comment } = criterion;
  const { style } = context;
  if (verdict === "error") return inertLines(errorOf(result) ?? "");
  const said = comment ? [report.comment(), ...indented(inertLines(comment))] : [];
  if (verdict === "pass" || mark?.was === "review") return said;
  const explanation =
    cause && evidence
      ? failureLines([{ ...criterion, cause, evidence }], context)
      : wrapped(hint ? report.hint({ hint }) : "", style.width);
  const notes = result.notes.filter(({ kind }) => EXPLAINING.includes(kind));
  return [...notes.flatMap((note) => noteLines(note, style)), ...explanation, ...said];
}

function gateLines({ grade }: SubmissionResult, cases: Case[], gate?: Gate): string[] {
  if (!gate || grade === null) return [];
  const { minGrade: least, status } = gate;
  // A mark of 0 only keeps the exit status at 0, and is no news to a student.
  if (least) return [(status === 0 ? checking.reached : checking.notReached)({ least })];
  return isUnexplained(cases, gate) ? [ci.nothingConfirmed()] : [];
}

const isUnexplained = (cases: Case[], gate?: Gate): boolean =>
  gate?.status === 1 && !cases.some(({ outcome }) => outcome === "failed");

export function suiteOf(result: SubmissionResult, context: SuiteContext): TestSuite {
  const { gate, style } = context;
  const cases = result.criteria.map((criterion) => {
    const outcome = outcomeOf(criterion, gate);
    return {
      criterion,
      outcome,
      name: inert(criterion.id),
      reason: inert(reasonFor(criterion, outcome)),
      details: detailsOf(criterion, result, context).flatMap(inertLines),
    };
  });
  return {
    result,
    gate,
    cases,
    notes: result.notes.flatMap((note) => noteLines(note, style)).flatMap(inertLines),
    closing: [...gradeLines(result, style), ...gateLines(result, cases, gate)],
  };
}

/** For a reader that goes by the tests alone, and must reach what the exit status says. */
export function gatedCases({ cases, gate, closing }: TestSuite): Case[] {
  const explained = cases.map((one) =>
    one.outcome === "tolerated" ? { ...one, reason: `${one.reason}; ${ci.tolerated()}` } : one,
  );
  if (!isUnexplained(cases, gate)) return explained;
  // No criterion's id has parentheses.
  const reason = closing.at(-1) ?? "";
  return [...explained, { name: "(grade)", outcome: "failed", reason, details: closing }];
}

/** For a place that shows no reason beside it. The explanation of a cause already names it. */
export const bodyOf = ({ reason, details, criterion }: Case): string =>
  (details.length > 0 && (!criterion || criterion.cause) ? details : [reason, ...details]).join(
    "\n",
  );

/** For a service that can only pass or fail a test, the name says what else became of it. */
export function labelOf({ name, criterion: { title }, outcome, reason }: CriterionCase): string {
  const isPlain = ["passed", "failed", "tolerated"].includes(outcome);
  return name + (title ? `: ${inert(title)}` : "") + (isPlain ? "" : ` (${reason})`);
}
