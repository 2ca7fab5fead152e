import { say } from "../messages/index.ts";
import type { Cause, Evidence, SubmissionResult } from "../model/result.ts";
import { groupBy } from "../support/collections.ts";
import { questionSentence } from "./phrases.ts";
import { markedLines } from "./root-causes.ts";

const words = say.grade.advice;

/** A line of YAML, and the path of the key in the spec that it goes under. */
interface Remedy {
  yaml: string;
  under: string[];
}

/** One way in which a submission lost a criterion, small enough to keep for a whole class. */
export interface Setback {
  /** The same for all who lost it in that way. */
  key: string;
  criterion: string;
  scenario: string;
  isReworded: boolean;
  question?: string;
  remedy?: Remedy;
}

/** The least power of ten that covers a difference which looks like rounding. */
function toleranceFor(expected = "", said = ""): number | undefined {
  const [want, got] = [expected, said].map((text) => Number(text.replace(",", "."))) as [
    number,
    number,
  ];
  const gap = Math.abs(want - got);
  const looksRounded = /[.,]/.test(expected + said) && gap > 0 && gap <= 0.5;
  return looksRounded ? Math.min(10 ** Math.ceil(Math.log10(gap) - 1e-6), 0.5) : undefined;
}

function remedyFor(cause: Cause, evidence: Evidence): Remedy | undefined {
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
  const [expected] = markedLines(evidence);
  return cause === "wrong-output" && difference === "missing" && expected
    ? asPrompt(expected)
    : undefined;
}

export const setbacksOf = ({ criteria }: SubmissionResult): Setback[] =>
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
      remedy: remedyFor(cause, evidence),
    };
  });

export interface SpecPlaces {
  /** The file and line of a key of the spec, or of the nearest key above it that is there. */
  placeOf(path: string[]): string;
  declaresAnswers: boolean;
}

const MOST_ADVICE = 5;

/** Doubts the spec before the class: a sentence for each way in which most students lose the same points. */
export function adviceFor(setbacks: Setback[][], spec: SpecPlaces): string[] {
  const total = setbacks.length;
  const shared = Array.from(
    groupBy(
      setbacks.flatMap((own, student) => own.map((setback) => ({ setback, student }))),
      ({ setback }) => setback.key,
    ).values(),
    (same) => ({
      ...same[0].setback,
      count: new Set(same.map(({ student }) => student)).size,
      criteria: same.map(({ setback }) => setback.criterion),
    }),
  ).filter(
    ({ count, isReworded }) => count > 1 && (isReworded ? 3 * count >= total : 2 * count > total),
  );
  const byRemedy = groupBy(
    shared.sort((a, b) => b.count - a.count),
    ({ remedy, key }) =>
      remedy ? `${remedy.yaml} ${remedy.under[0] === "answers" ? remedy.under : ""}` : key,
  );
  return [...byRemedy.values()].slice(0, MOST_ADVICE).map((same) => {
    const [{ count, isReworded, question, remedy, scenario }] = same;
    const ids = [...new Set(same.flatMap(({ criteria }) => criteria))].slice(0, 8);
    const finding = isReworded
      ? words.reworded({ count, total })
      : question
        ? words.sameQuestion({ count, total, question })
        : words.sameFailure({ count, total, ids });
    if (!remedy)
      return `${finding} ${words.checkScenario({ id: scenario, place: spec.placeOf(["scenarios", scenario]) })}`;
    const [section, id] = remedy.under;
    const isShared =
      section === "scenarios" && new Set(same.map((one) => one.scenario)).size + ids.length > 2;
    const { yaml } = remedy;
    if (id === undefined || isShared)
      return `${finding} ${words.atTop({ yaml, place: spec.placeOf([yaml.split(":")[0] ?? ""]) })}`;
    if (section === "answers" && !spec.declaresAnswers)
      return `${finding} ${words.declareFirst({ yaml, id })}`;
    return `${finding} ${words.under({ yaml, id, place: spec.placeOf(remedy.under) })}`;
  });
}
