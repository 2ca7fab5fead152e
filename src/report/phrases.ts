import { say } from "../messages/index.ts";
import { decimal } from "../messages/message.ts";
import type { CheckerMessages } from "../model/checker.ts";
import {
  type Cause,
  type CriterionResult,
  type Evidence,
  type Observation,
  OMISSION,
  type Question,
  type SourceEvidence,
  type SubmissionResult,
} from "../model/result.ts";
import { type Ending, isAbnormal } from "../model/run.ts";
import type { Citation } from "../model/source-rule.ts";
import { language } from "../support/language.ts";
import { hundredths } from "../support/numbers.ts";
import { callSentences } from "./calls.ts";
import { headlineBeyondOutput, sentencesBeyondOutput } from "./files.ts";
import { inspectionPhrase } from "./inspection.ts";

const { runs, report } = say;

export const points = (value: number): string => decimal(hundredths(value));

/** Gives the points earned, or "?" if none could be checked, since that is not a zero. */
export const earnedPoints = ({ verdict, earned, points: worth }: CriterionResult): string =>
  verdict === "withheld" && earned === 0 && worth > 0 ? "?" : points(earned);

/** Names a turn, as in "on turn 3" or "before any input". */
export const when = (turn: number): string =>
  turn === 0 ? runs.beforeInput() : runs.onTurn({ turn });

function signalPhrase(signal: string): string {
  const known: Partial<Record<string, () => string>> = runs.signals;
  return ` (${known[signal]?.() ?? signal})`;
}

/** Says how a run ended, in words that follow "The program". Omit `turn` for a build. */
export function endingPhrase(ending: Ending, turn?: number): string {
  const at = { when: turn === undefined ? "" : when(turn) };
  function phrase(): string {
    switch (ending.kind) {
      case "exit":
        return runs.ended(at);
      case "waiting":
        return turn ? runs.waitingAfter({ turn }) : runs.waitingAtStart();
      case "unbuilt":
        return say.providing.unbuilt();
      case "crash":
        return runs.crashed(at) + (ending.signal ? signalPhrase(ending.signal) : "");
      case "timeout":
        return (ending.clock === "cpu" ? runs.outOfCpu : runs.stuck)({
          ...at,
          seconds: ending.seconds,
        });
      case "process-limit":
        return runs.limits[ending.kind]({ ...at, amount: ending.processes });
      default:
        return runs.limits[ending.kind]({ ...at, amount: ending.megabytes });
    }
  }
  return phrase().replace("  ", " ").trim();
}

export function headline(cause: Cause, evidence: Evidence): string {
  const { ending, turn, lastTurn, referee } = evidence;
  const hasNoTurns =
    evidence.call &&
    (evidence.call.actual || evidence.input.length === 0) &&
    !evidence.file &&
    !evidence.status;
  if (referee?.input.length === 0 || hasNoTurns || (evidence.checker && cause !== ending.kind))
    return runs.causes[cause]();
  return cause === ending.kind
    ? endingPhrase(ending, lastTurn).replace(/^was /, "")
    : (headlineBeyondOutput(cause, evidence) ?? `${runs.causes[cause]()} ${when(turn)}`);
}

export const questionSentence = ({ kind, said = "", expected = "" }: Question): string =>
  runs.questions[kind]({ said, expected });

function wrongAnswerSentence({
  id,
  expected,
  said,
  isValue,
}: NonNullable<Evidence["wrongAnswer"]>): string {
  const name = /^answer(-\d+)?$/.test(id) ? runs.answer() : id.replaceAll("-", " ").trim();
  if (said === undefined)
    return isValue ? runs.missingValue({ name, expected }) : runs.missingWords({ expected });
  return isValue ? runs.wrongValue({ said, name, expected }) : runs.wrongWords({ said, expected });
}

const checkerSentences = ({ teamMessage, judgeMessage }: CheckerMessages): string[] => [
  teamMessage ? say.checker.says({ message: teamMessage }) : say.checker.refused(),
  ...(judgeMessage ? [say.checker.forInstructor({ message: judgeMessage })] : []),
];

/** Returns the sentences that go under the expected and the actual output. */
export function explanation(cause: Cause, evidence: Evidence): string[] {
  const { cell, difference, wrongAnswer, ending, turn, lastTurn } = evidence;
  const question = evidence.question ? [questionSentence(evidence.question)] : [];
  const stopped = isAbnormal(ending) ? endingPhrase(ending) : undefined;
  const beyond = [...callSentences(evidence.call, stopped), ...sentencesBeyondOutput(evidence)];
  const ruled =
    evidence.checker && cause === "wrong-result" && !evidence.ownOutputOnly
      ? checkerSentences(evidence.checker)
      : [];
  if (beyond.length > 0) return [...beyond, ...ruled, ...question];
  if (evidence.ownOutputOnly && (evidence.referee || cause === "wrong-output"))
    return [say.feedback.withoutExpected()];
  if (evidence.referee) return [translated(evidence.referee).message ?? "", ...question];
  if (evidence.question) return question;
  if (cause === "unreadable") return [runs.unreadable()];
  if (cause === "exit") return [runs.shouldHaveWaited()];
  if (cause === "waiting") return [difference ? runs.neverAnswered() : runs.shouldHaveEnded()];
  if (cause === ending.kind) return [];
  if (evidence.checker) return checkerSentences(evidence.checker);
  const said: string[] = [];
  const end = { ending: endingPhrase(ending, lastTurn) };
  if (cell) said.push(runs.wrongCell(cell));
  if (cause === "formatting") said.push(runs.formatting());
  else if (wrongAnswer) said.push(wrongAnswerSentence(wrongAnswer));
  if (!wrongAnswer && !evidence.reworded && (difference === "missing" || difference === "extra"))
    said.push(runs[difference]());
  if (ending.kind === "exit" && lastTurn < turn) said.push(runs.already(end));
  if (ending.kind !== "exit" && ending.kind !== "waiting") said.push(runs.later(end));
  return said;
}

export const placeOf = ({ file, line }: Citation): string => `${file}:${line}`;

export function sourcePhrase({
  found,
  count,
  atLeast = 1,
  forbidden,
  doubt,
}: SourceEvidence): string | undefined {
  const [first] = found;
  if (doubt?.kind === "no-rule") return report.source.noRule(doubt);
  if (doubt?.kind === "unparsed") return report.source.unparsed(doubt);
  if (doubt) return report.source.lookalike({ place: placeOf(doubt.at) });
  if (forbidden) return first && report.source.forbidden({ place: placeOf(first) });
  if (!first) return report.source.absent();
  return count < atLeast ? report.source.tooFew({ count, atLeast }) : placeOf(first);
}

/** Gives the reason for the verdict on a criterion, in a few words. */
export function statusOf(criterion: CriterionResult): string | undefined {
  const { partial, verdict, mark } = criterion;
  const reason = reasonFor(criterion);
  const isCounted = partial && !mark && verdict !== "pass" && verdict !== "blocked";
  return isCounted ? [say.criteria.partial(partial), reason].filter(Boolean).join("; ") : reason;
}

function reasonFor(criterion: CriterionResult): string | undefined {
  const { verdict, cause, hidden, blockedBy = [], earned, points: worth, source, mark } = criterion;
  if (mark) return criterion.kind === "manual" ? undefined : report.marked();
  if (verdict !== "pass" && cause !== "formatting" && earned === worth && worth > 0)
    return report.notNeeded();
  if (verdict === "withheld")
    return criterion.passesSoFar ? report.passesSoFar() : report.withheld();
  if (verdict === "blocked")
    return blockedBy.length > 0 ? report.blocked({ ids: blockedBy }) : report.needsBehaviour();
  const { inspection } = criterion;
  const ofSource = source ? sourcePhrase(source) : inspection && inspectionPhrase(inspection);
  const consequence =
    verdict === "pass"
      ? undefined
      : worth === 0 && (source || inspection)
        ? report.onlyANote()
        : verdict === "review"
          ? report.awaits()
          : undefined;
  if (ofSource || consequence) return [ofSource, consequence].filter(Boolean).join("; ");
  if (criterion.evidence?.unreached) return runs.neverReached();
  if (hidden)
    return cause ? report.hiddenCause({ cause: runs.causes[cause]() }) : report.hiddenFailure();
  if (!cause && criterion.feedback && verdict === "fail") return say.feedback.onlyVerdict();
  const { evidence } = criterion;
  const beyond =
    cause === "wrong-output" &&
    evidence &&
    headlineBeyondOutput(cause, { ...evidence, placeInFile: undefined });
  return beyond || (cause && runs.causes[cause]());
}

/** Formats an ISO time without converting it, since it is already in the course's time zone. */
export const clockTime = (iso: string): string => iso.slice(0, 16).replace("T", " ");

/** Endless output is cut before its repeats are counted, so a count this high is not exact. */
const MANY_TIMES = 50;

/** If this line of an excerpt stands for omitted lines, says so in words. */
export function omissionPhrase(line: string): string | undefined {
  const [lines, times] = (OMISSION.exec(line) ?? []).slice(1).map(Number);
  if (!lines) return undefined;
  if (!times) return `⋮ ${report.lines({ lines })}`;
  const block = lines === 1 ? report.lineAbove() : report.linesAbove({ lines });
  return `⋮ ${block}, ${times >= MANY_TIMES ? report.endlessly() : report.times({ times })}`;
}

/** Returns a referee's message and drawing, in the reader's language if the referee gave it. */
export const translated = (observation: Partial<Observation> = {}): Partial<Observation> =>
  observation.translations?.[language()] ?? observation;

export function errorOf({
  error,
  errorTranslations,
  hiddenError,
}: Pick<SubmissionResult, "error" | "errorTranslations" | "hiddenError">): string | undefined {
  const said = errorTranslations?.[language()] ?? error;
  return hiddenError === undefined ? said : `${said}: ${hiddenError}`;
}
