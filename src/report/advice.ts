import { say } from "../messages/index.ts";
import type { Cause, Evidence, SubmissionResult } from "../model/result.ts";
import { groupBy } from "../support/collections.ts";
import { questionSentence } from "./phrases.ts";
import { highlightedLines } from "./root-causes.ts";

const words = say.grade.advice;

/** A line of YAML that would accept a failure, and the path of the spec key to put it under. */
export interface SpecFix {
  yaml: string;
  under: string[];
}

/** How a submission lost a criterion. It is small, so a whole class of them fits in memory. */
export interface CriterionLoss {
  /** Students who lost the criterion in the same way have the same key. */
  key: string;
  criterion: string;
  scenario: string;
  isReworded: boolean;
  question?: string;
  fix?: SpecFix;
}

/**
 * If a difference looks like rounding, returns the smallest power of ten that covers it, up to 0.5.
 */
function toleranceFor(expected = "", said = ""): number | undefined {
  const shownNumber = (text: string) => Number(text.replace(",", "."));
  const gap = Math.abs(shownNumber(expected) - shownNumber(said));
  const looksRounded = /[.,]/.test(expected + said) && gap > 0 && gap <= 0.5;
  return looksRounded ? Math.min(10 ** Math.ceil(Math.log10(gap) - 1e-6), 0.5) : undefined;
}

export function fixFor(cause: Cause, evidence: Evidence): SpecFix | undefined {
  const { question, wrongAnswer, difference, scenario, ending } = evidence;
  const answer = question?.answer ?? wrongAnswer?.id;
  const forAnswer = (yaml: string) =>
    answer === undefined ? undefined : { yaml, under: ["answers", answer] };
  const asPrompt = (line = "") => ({ yaml: `prompts: ${JSON.stringify([line])}`, under: [] });
  const tolerance = toleranceFor(
    question?.expected ?? wrongAnswer?.expected,
    question?.said ?? wrongAnswer?.said,
  );
  if (evidence.reworded) return { yaml: "view: answers", under: [] };
  if (question?.kind === "meaning") return forAnswer(`says: ${JSON.stringify([question.said])}`);
  if (question?.kind === "order") return forAnswer("anyOrder: true");
  if (question?.kind === "doubtful-line") return asPrompt(question.expected);
  if (question?.kind === "omitted" || (wrongAnswer && wrongAnswer.said === undefined))
    return forAnswer("optional: true");
  if (question?.kind === "asks-more" || question?.kind === "quits" || cause === "waiting")
    return { yaml: "end: any", under: ["scenarios", scenario] };
  if (tolerance) return forAnswer(`tolerance: ${tolerance}`);
  if (question) return undefined;
  if (cause === "formatting") return { yaml: "formattingCredit: 1", under: [] };
  if (cause === "timeout" && ending.kind === "timeout")
    return {
      yaml: `limits: { ${ending.clock}: ${2 * Math.ceil(ending.seconds)} }`,
      under: ["scenarios", scenario],
    };
  const [expected] = highlightedLines(evidence);
  return cause === "wrong-output" && difference === "missing" && expected
    ? asPrompt(expected)
    : undefined;
}

export const lossesOf = ({ criteria }: SubmissionResult): CriterionLoss[] =>
  criteria.flatMap(({ id, verdict, cause, evidence, mark, earned, points }) => {
    if (
      !cause ||
      !evidence ||
      evidence.referee ||
      mark ||
      earned >= points ||
      verdict === "blocked"
    )
      return [];
    const { scenario, turn, difference, answer, question, reworded } = evidence;
    const key = reworded
      ? "reworded"
      : (question?.key ??
        JSON.stringify([
          id,
          scenario,
          turn,
          cause,
          difference,
          cause === "wrong-output" && answer,
        ]));
    return {
      ...{ key, scenario, criterion: id },
      isReworded: reworded === true,
      question: question && questionSentence(question),
      fix: fixFor(cause, evidence),
    };
  });

export interface SpecLocator {
  /** Returns the file and line of a spec key, or of its nearest parent if the key is absent. */
  placeOf(path: string[]): string;
  declaresAnswers: boolean;
}

/** Says where a fix goes. One that several scenarios need, as `isShared` says, goes at the top. */
export function fixSentence(
  { yaml, under }: SpecFix,
  spec: SpecLocator,
  isShared: boolean,
): string {
  const [section, id] = under;
  if (id === undefined || (section === "scenarios" && isShared))
    return words.atTop({ yaml, place: spec.placeOf([yaml.slice(0, yaml.indexOf(":"))]) });
  if (section === "answers" && !spec.declaresAnswers) return words.declareFirst({ yaml, id });
  return words.under({ yaml, id, place: spec.placeOf(under) });
}

const MOST_ADVICE = 5;

/**
 * When many students lose the same points in the same way, the spec may be at fault. Returns advice
 * to the instructor for each such loss. `losses` has one list for each student.
 */
export function adviceFor(losses: CriterionLoss[][], spec: SpecLocator): string[] {
  const total = losses.length;
  const shared = Array.from(
    groupBy(
      losses.flatMap((own, student) => own.map((loss) => ({ loss, student }))),
      ({ loss }) => loss.key,
    ).values(),
    (same) => ({
      ...same[0].loss,
      count: new Set(same.map(({ student }) => student)).size,
      criteria: same.map(({ loss }) => loss.criterion),
    }),
  ).filter(
    ({ count, isReworded }) => count > 1 && (isReworded ? 3 * count >= total : 2 * count > total),
  );
  const byFix = groupBy(
    shared.sort((a, b) => b.count - a.count),
    ({ fix, key }) => (fix ? `${fix.yaml} ${fix.under[0] === "answers" ? fix.under : ""}` : key),
  );
  return [...byFix.values()].slice(0, MOST_ADVICE).map((same) => {
    const [{ count, isReworded, question, fix, scenario }] = same;
    const ids = [...new Set(same.flatMap(({ criteria }) => criteria))].slice(0, 8);
    const problem = isReworded
      ? words.reworded({ count, total })
      : question
        ? words.sameQuestion({ count, total, question })
        : words.sameFailure({ count, total, ids });
    if (!fix)
      return `${problem} ${words.checkScenario({ id: scenario, place: spec.placeOf(["scenarios", scenario]) })}`;
    const isShared = new Set(same.map((one) => one.scenario)).size + ids.length > 2;
    return `${problem} ${fixSentence(fix, spec, isShared)}`;
  });
}
